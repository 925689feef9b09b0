//! Looks after the folders of finished builds.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, io};

use tempfile::TempDir;

/// A file in each build that lists the others. Its time is that of the build's last use.
const CONTENTS: &str = "contents";
const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub fn seal(build: &Path) -> io::Result<()> {
    let names = fs::read_dir(build)?.map(|entry| Ok(format!("{}\n", entry?.file_name().display())));
    fs::write(build.join(CONTENTS), names.collect::<io::Result<String>>()?)
}

/// Cleaners and virus scanners remove single files, and the solution would be blamed for the gap.
pub fn is_whole(build: &Path) -> bool {
    fs::read_to_string(build.join(CONTENTS))
        .is_ok_and(|names| names.lines().all(|name| build.join(name).exists()))
}

pub fn note_use(build: &Path) {
    // A cache that can only be read is still of use.
    let _ = fs::File::options()
        .write(true)
        .open(build.join(CONTENTS))
        .and_then(|file| file.set_modified(SystemTime::now()));
}

/// Removes a build, as far as that can be done.
pub fn discard(build: &Path) {
    // Moved first, so that nobody finds half a build under its key.
    if let Some(Ok(bin)) = build.parent().map(TempDir::new_in) {
        let _ = fs::rename(build, bin.path().join("old"));
    }
}

/// Removes builds, and drafts of a killed kote, that have long gone unused.
pub fn prune(cache: &Path) {
    for build in fs::read_dir(cache).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let used = fs::metadata(build.join(CONTENTS))
            .or_else(|_| fs::metadata(&build))
            .and_then(|file| file.modified());
        if used.is_ok_and(|used| used.elapsed().is_ok_and(|age| age > KEPT_FOR)) {
            discard(&build);
        }
    }
}
