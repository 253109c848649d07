//! Reading within a limit, and writing whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use bilingual::{Phrase, Text, phrase, text};
use tempfile::NamedTempFile;

use crate::text;

/// The most that is read of one kind of file.
#[derive(Clone, Copy)]
pub struct Limit {
    kind: Phrase,
    kib: u64,
}

/// The online judge's own limit.
pub const SOURCE: Limit = Limit { kind: phrase!("a source file", "소스 파일"), kib: 512 };
/// The largest input of a lab is 1.2 MB, or twice that in UTF-16.
pub const CASE: Limit = Limit { kind: phrase!("a case", "테스트 케이스"), kib: 8 * 1024 };

/// The bytes of the file at `path`.
pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(anyhow::Error::from);
    file.and_then(|file| read_from(file, limit)).with_context(|| {
        text!("cannot read {path}", "{path} 파일을 읽을 수 없습니다", path = text::path(path))
    })
}

/// The bytes of a stream.
pub fn read_from(source: impl Read, Limit { kind, kib }: Limit) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(kib * 1024 + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= kib * 1024,
        text!("{kind} may be at most {kib} KiB", "{kind}의 크기는 {kib} KiB 이하여야 합니다")
    );
    Ok(bytes)
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let saved = draft(path, write).and_then(|draft| Ok(draft.persist_noclobber(path)?));
    saved.map(drop).with_context(|| cannot_write(path))
}

/// Writes a file in place of any that is there. Only for files that gridlab itself keeps.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let saved = draft(path, write).and_then(|draft| Ok(draft.persist(path)?));
    saved.map(drop).with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> Text {
    text!("cannot write {path}", "{path} 파일을 쓸 수 없습니다", path = text::path(path))
}

/// The finished contents beside `path` under another name, which is removed on any failure.
fn draft(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // `make_in` leaves the permissions to the umask; `tempfile_in` would make the file private.
    let draft = tempfile::Builder::new()
        .prefix(".gridlab-")
        .make_in(folder, |path| File::create_new(path))?;
    let mut out = BufWriter::new(draft.as_file());
    write(&mut out)?;
    out.flush()?;
    drop(out);
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("page.html");
        fs::write(&path, "old").unwrap();
        let disk_fills = |out: &mut dyn Write| {
            out.write_all(&[0; 20_000]).and(Err(io::ErrorKind::StorageFull.into()))
        };
        assert!(replace(&path, disk_fills).unwrap_err().to_string().contains("page.html"));
        assert!(create(&path, |out| out.write_all(b"new")).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
