//! The file names and the metadata of each learning platform's download.

use yaml_rust2::YamlLoader;

use super::item::{Claim, Item, Role};
use crate::file_tree::EntryReader;
use crate::record::{MAX_FILE_BYTES, decode_text};

pub(super) const GRADESCOPE_METADATA: &str = "submission_metadata.yml";
/// ILIAS's name for the directory of the students' directories, in German and in English.
pub(super) const ILIAS_DIRECTORY_NAMES: [&str; 2] = ["Abgaben", "Submissions"];

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Name_id_assignsubmission_plugin/`, or the same prefix and `_original` for a file.
pub(super) fn claim_moodle<'a>(item: &Item<'a>) -> Option<Claim<'a>> {
    let (student, suffix) = item.name.split_once("_assignsubmission")?;
    let (name, id) = student.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let role = match suffix.trim_prefix('_') {
        suffix if suffix.starts_with("onlinetext") => Role::OnlineText,
        _ if item.is_directory => Role::Directory,
        suffix => Role::File(suffix.trim_prefix("file_").into()),
    };
    // The members of a group can share an id.
    Some(Claim { student_id: student.into(), ..Claim::new(item, name, id, role) })
}

/// `name[_LATE]_userid_fileid_original`, or `name[_LATE]_userid_text.html` for typed text.
pub(super) struct CanvasName<'a> {
    pub full_name: &'a str,
    pub student: &'a str,
    pub user_id: &'a str,
    /// Typed text has none.
    pub file_id: Option<&'a str>,
    original: &'a str,
}

impl<'a> CanvasName<'a> {
    pub fn parse(item: &Item<'a>) -> Option<Self> {
        let full_name = item.name;
        // Canvas removes numbers between underscores from a name, so the first one is the user id.
        let (student, user_id, rest) = full_name.match_indices('_').find_map(|(index, _)| {
            let (user_id, rest) = full_name[index + 1..].split_once('_')?;
            is_number(user_id).then_some((&full_name[..index], user_id, rest))
        })?;
        let student = student.trim_suffix("_LATE").trim_suffix("_late");
        if item.is_directory || student.contains(|c: char| c.is_uppercase() || c.is_whitespace()) {
            return None;
        }
        let (file_id, original) = match rest.split_once('_') {
            Some((file_id, original)) if is_number(file_id) => (Some(file_id), original),
            None if ["text.html", "link.html"].contains(&rest) => (None, rest),
            _ => return None,
        };
        Some(Self { full_name, student, user_id, file_id, original })
    }
}

pub(super) fn claim_canvas<'a>(item: &Item<'a>) -> Option<Claim<'a>> {
    let CanvasName { student, user_id, file_id, original, .. } = CanvasName::parse(item)?;
    let role = file_id.map_or(Role::OnlineText, |_| Role::RenumberedFile(original.into()));
    let student_id = format!("{student}_{user_id}");
    Some(Claim { student_id, ..Claim::new(item, student, user_id, role) })
}

/// `Title_login_attempt_timestamp_original`, and `Title_login_attempt_timestamp.txt` for the
/// receipt of each attempt. The word `attempt` is in the course's language.
pub(super) fn claim_blackboard<'a>(item: &Item<'a>) -> Option<Claim<'a>> {
    const TIMESTAMP_PATTERN: &str = "0000-00-00-00-00-00";
    let (prefix, timestamp, suffix) = item.name.match_indices('_').find_map(|(index, _)| {
        let (timestamp, suffix) =
            item.name[index + 1..].split_at_checked(TIMESTAMP_PATTERN.len())?;
        let is_match = timestamp.replace(|c: char| c.is_ascii_digit(), "0") == TIMESTAMP_PATTERN;
        is_match.then_some((&item.name[..index], timestamp, suffix))
    })?;
    let (student, _attempt_word) = prefix.rsplit_once('_').filter(|_| !item.is_directory)?;
    let (_, login) = student.rsplit_once('_')?;
    let role = match suffix {
        ".txt" => Role::Metadata,
        suffix => Role::File(suffix.strip_prefix('_')?.into()),
    };
    // A login can contain underscores, so the whole prefix identifies the student.
    let claim = Claim::new(item, login, login, role);
    Some(Claim { student_id: student.into(), attempt: timestamp, ..claim })
}

/// Takes the name from a receipt's first line, `Name: Ada King (aking)`. Without that line, the
/// claim keeps the login.
pub(super) fn apply_blackboard_receipt(claim: &mut Claim, reader: &mut EntryReader) {
    let mut read_qualified_name = || {
        let (_, entry) = claim.entries.first().filter(|_| claim.role == Role::Metadata)?;
        let bytes = reader.read(entry, MAX_FILE_BYTES as u64).ok()?;
        Some(decode_text(&bytes).ok()?.lines().next()?.split_once(':')?.1.trim().to_owned())
    };
    if let Some(qualified_name) = read_qualified_name()
        && let Some((name, _login)) = qualified_name.rsplit_once(" (")
    {
        claim.name = name.into();
        claim.qualified_name = qualified_name;
    }
}

/// `Surname_Firstname_login_id/`, or `Team id/` with such a directory for each member.
pub(super) fn claim_ilias<'a>(item: &Item<'a>) -> Option<Claim<'a>> {
    if !item.is_directory {
        return None;
    }
    if item.name.strip_prefix("Team ").is_some_and(is_number) {
        let mut claim = Claim::from_plain_item(item);
        for (path, _) in &mut claim.entries {
            if let Some((member, rest)) = path.split_once('/')
                && parse_ilias_name(member).is_some()
            {
                *path = rest;
            }
        }
        return Some(claim);
    }
    let (name, id) = parse_ilias_name(item.name)?;
    Some(Claim { student_id: item.name.into(), ..Claim::new(item, &name, id, Role::Directory) })
}

/// Returns the name and the id.
fn parse_ilias_name(directory_name: &str) -> Option<(String, &str)> {
    let (student, id) = directory_name.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    match student.split('_').collect::<Vec<_>>()[..] {
        [surname, first_name, _login] => Some((format!("{first_name} {surname}"), id)),
        // A space in a name is an underscore too, so the fields cannot be separated.
        [_, _, _, _, ..] => Some((student.replace('_', " "), id)),
        _ => None,
    }
}

/// Claims each `submission_id/` that the metadata names, and removes it from `items`. A group is
/// one submission, named after all its members.
pub(super) fn claim_gradescope<'a>(
    items: &mut Vec<&Item<'a>>,
    reader: &mut EntryReader,
) -> Result<Vec<Claim<'a>>, String> {
    let metadata = items.iter().find(|item| item.name == GRADESCOPE_METADATA);
    let (_, entry) = metadata.and_then(|item| item.entries.first()).ok_or("it is missing")?;
    let bytes = reader.read(entry, MAX_FILE_BYTES as u64).map_err(|error| error.to_string())?;
    let text = decode_text(&bytes).map_err(|error| error.to_string())?;
    let documents = YamlLoader::load_from_str(&text).map_err(|error| error.to_string())?;
    let submissions = documents.first().and_then(|document| document.as_hash());
    let mut claims = Vec::new();
    for (key, submission) in submissions.ok_or("it is not a YAML mapping")? {
        let key = key.as_str().ok_or("a key is not a string")?;
        let submitters = submission[":submitters"].as_vec().into_iter().flatten();
        let names: Vec<_> =
            submitters.filter_map(|submitter| submitter[":name"].as_str()).collect();
        let name = if names.is_empty() { key.into() } else { names.join(" & ") };
        let index = items.iter().position(|item| item.name == key && item.is_directory);
        let no_files = Item { name: "", is_directory: true, entries: Vec::new() };
        let item = index.map_or(&no_files, |index| items.remove(index));
        claims.push(Claim::new(item, &name, key, Role::Directory));
    }
    Ok(claims)
}
