//! Takes over the terminal, and gives it back on return, error, panic or signal.

use std::io::{self, BufWriter, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Frame, Terminal};

use crate::interrupt;

/// Whether the terminal is ours. It changes only while standard output is locked, so no picture
/// can follow the handing back, whichever thread does that.
static ACTIVE: AtomicBool = AtomicBool::new(false);

pub struct FullScreen(Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        interrupt::cleanup_list().restore_terminal = Some(restore);
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let screen = Self(Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?);
        let mut stdout = io::stdout().lock();
        ACTIVE.store(true, Ordering::SeqCst);
        enable_raw_mode()?;
        execute!(stdout, EnterAlternateScreen, EnableMouseCapture)?;
        // This keeps pasted text from being taken for keys. Old Windows consoles lack it.
        let _ = execute!(stdout, EnableBracketedPaste);
        Ok(screen)
    }

    /// False once another thread has panicked.
    pub fn is_active(&self) -> bool {
        ACTIVE.load(Ordering::SeqCst)
    }

    pub fn draw(&mut self, picture: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        let _stdout = io::stdout().lock();
        if self.is_active() {
            self.0.draw(picture)?;
        }
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step is tried even if another fails, and there is nowhere to report that.
fn restore() {
    let mut stdout = io::stdout().lock();
    if ACTIVE.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout, DisableBracketedPaste);
        let _ = execute!(stdout, DisableMouseCapture);
        let _ = execute!(stdout, LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}
