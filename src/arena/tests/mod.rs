mod files;
mod reports;
