//! A kind of wrong answer, as reports count and name it.

use crate::words::say;

/// A kind of wrong answer. Several kinds of task may share one, and a report then adds them up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Slip {
    Swapped,
    SignOfX,
    SignOfY,
    BothSigns,
    OffByOne,
    WrongAxis,
    OneCoordinate,
    OppositeWay,
    EndPoint,
    CountedPoints,
    ForgotCurrent,
    OtherMirror,
    BothAxes,
    MirrorDistance,
    OtherWayRound,
    Reflected,
    IgnoredSigns,
    SlopeSign,
    SlopeAndIntercept,
    /// No slip explains the answer, or more than one does.
    Unclear,
}

impl Slip {
    pub(crate) const COUNT: usize = Self::Unclear as usize + 1;

    /// The word used in JSON and CSV.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Swapped => "swapped",
            Self::SignOfX => "sign_x",
            Self::SignOfY => "sign_y",
            Self::BothSigns => "both_signs",
            Self::OffByOne => "off_by_one",
            Self::WrongAxis => "wrong_axis",
            Self::OneCoordinate => "one_coordinate",
            Self::OppositeWay => "opposite_way",
            Self::EndPoint => "end_point",
            Self::CountedPoints => "counted_points",
            Self::ForgotCurrent => "forgot_current",
            Self::OtherMirror => "other_axis",
            Self::BothAxes => "both_axes",
            Self::MirrorDistance => "mirror_distance",
            Self::OtherWayRound => "other_way_round",
            Self::Reflected => "reflected",
            Self::IgnoredSigns => "ignored_signs",
            Self::SlopeSign => "slope_sign",
            Self::SlopeAndIntercept => "slope_and_intercept",
            Self::Unclear => "other",
        }
    }

    /// A few words for a row of a table, or for a sentence.
    pub fn title(self) -> &'static str {
        match self {
            Self::Swapped => say!("mistake-swapped"),
            Self::SignOfX => say!("mistake-sign-x"),
            Self::SignOfY => say!("mistake-sign-y"),
            Self::BothSigns => say!("mistake-both-signs"),
            Self::OffByOne => say!("mistake-off-by-one"),
            Self::WrongAxis => say!("mistake-wrong-axis"),
            Self::OneCoordinate => say!("mistake-one-coordinate"),
            Self::OppositeWay => say!("mistake-opposite-way"),
            Self::EndPoint => say!("mistake-end-point"),
            Self::CountedPoints => say!("mistake-counted-points"),
            Self::ForgotCurrent => say!("mistake-forgot-current"),
            Self::OtherMirror => say!("mistake-other-mirror"),
            Self::BothAxes => say!("mistake-both-axes"),
            Self::MirrorDistance => say!("mistake-mirror-distance"),
            Self::OtherWayRound => say!("mistake-other-way-round"),
            Self::Reflected => say!("mistake-reflected"),
            Self::IgnoredSigns => say!("mistake-ignored-signs"),
            Self::SlopeSign => say!("mistake-slope-sign"),
            Self::SlopeAndIntercept => say!("mistake-slope-and-intercept"),
            Self::Unclear => say!("mistake-unclear"),
        }
    }

    /// The heading of a narrow column. Naming and plotting have many slips, so theirs are shorter.
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Swapped => say!("class-column-swapped"),
            Self::SignOfX => say!("class-column-sign-of-x"),
            Self::SignOfY => say!("class-column-sign-of-y"),
            Self::BothSigns => say!("class-column-both-signs"),
            Self::OffByOne => say!("class-column-off-by-one"),
            Self::WrongAxis => say!("class-column-wrong-axis"),
            Self::OneCoordinate => say!("class-column-one-coordinate"),
            Self::Unclear => say!("class-column-unclear"),
            _ => self.title(),
        }
    }

    /// The sentence that tells a pupil what they did.
    pub(super) fn told(self) -> &'static str {
        match self {
            Self::Swapped => say!("coach-swapped"),
            Self::SignOfX => say!("coach-sign-x"),
            Self::SignOfY => say!("coach-sign-y"),
            Self::BothSigns => say!("coach-both-signs"),
            Self::OffByOne => say!("coach-x-off-by-one"),
            Self::WrongAxis => say!("coach-wrong-axis"),
            Self::OneCoordinate => say!("coach-one-coordinate"),
            Self::OppositeWay => say!("coach-opposite-way"),
            Self::EndPoint => say!("coach-end-point"),
            Self::CountedPoints => say!("coach-counted-points"),
            Self::ForgotCurrent => say!("coach-forgot-current"),
            Self::OtherMirror => say!("coach-other-mirror"),
            Self::BothAxes => say!("coach-both-axes"),
            Self::MirrorDistance => say!("coach-mirror-distance"),
            Self::OtherWayRound => say!("coach-other-way-round"),
            Self::Reflected => say!("coach-reflected"),
            Self::IgnoredSigns => say!("coach-ignored-signs"),
            Self::SlopeSign => say!("coach-slope-sign"),
            Self::SlopeAndIntercept => say!("coach-slope-and-intercept"),
            Self::Unclear => say!("coach-lands-elsewhere"),
        }
    }
}
