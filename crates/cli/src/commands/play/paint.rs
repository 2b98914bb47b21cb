//! Styles, with or without colour.

use hanoi_draw::palette::{PATH, Rgb, nearest_ansi256};
use hanoi_puzzle::game::Tone;
use ratatui::style::{Color, Style};

#[derive(Debug, Clone, Copy)]
pub struct Paint {
    pub has_colour: bool,
}

impl Paint {
    pub fn ink(self, colour: Rgb) -> Style {
        self.coloured(Color::Indexed(nearest_ansi256(colour)))
    }

    pub fn ink_on(self, ink: Rgb, ground: Rgb) -> Style {
        match self.has_colour {
            true => self.ink(ink).bg(Color::Indexed(nearest_ansi256(ground))),
            false => Style::new().reversed(),
        }
    }

    fn coloured(self, colour: Color) -> Style {
        if self.has_colour { Style::new().fg(colour) } else { Style::new() }
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Hint => self.ink(PATH),
            Tone::Good => self.coloured(Color::Green).bold(),
            Tone::Bad => self.coloured(Color::Red).bold(),
        }
    }
}
