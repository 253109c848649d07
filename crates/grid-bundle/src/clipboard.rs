//! The system clipboard.

use anyhow::{Context, Result};
use bilingual::phrase;

#[cfg(any(windows, target_os = "macos"))]
pub fn copy(text: &str) -> Result<()> {
    arboard::Clipboard::new()
        .and_then(|mut it| it.set_text(text))
        .context(phrase!("cannot use the clipboard", "클립보드를 사용할 수 없습니다"))
}

/// Under X11 and Wayland a clipboard dies with its owner, so a tool that stays behind must own it.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn copy(text: &str) -> Result<()> {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let copy_with = |tool: &[&str]| {
        let mut command = Command::new(tool[0]);
        command.args(&tool[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn().ok()?;
        let written = child.stdin.take()?.write_all(text.as_bytes());
        (child.wait().ok()?.success() && written.is_ok()).then_some(())
    };
    let tools: [&[&str]; 3] =
        [&["wl-copy"], &["xclip", "-selection", "clipboard"], &["xsel", "-ib"]];
    tools.into_iter().find_map(copy_with).context(phrase!(
        "cannot use the clipboard: that needs a desktop with wl-copy, xclip or xsel. \
         Leave out --copy to print the file",
        "클립보드를 사용할 수 없습니다. wl-copy, xclip, xsel 중 하나가 있는 데스크톱이 필요합니다. \
         --copy를 빼면 파일 내용을 출력합니다",
    ))
}
