//! Learns a writer's habits from a sample of text. No move is played.

use super::checker::Checker;
use super::decode::{Decoder, Line, Sink};
use super::lists::Lists;
use super::lists::habits::Habits;
use super::scope::{Piece, Rigour, Scope};

struct Sample<'a> {
    scope: Scope,
    lists: Lists<'a>,
}

impl Sink for Sample<'_> {
    fn line(&mut self, line: &Line) {
        self.scope.read(line, |piece| {
            if let Piece::Text(bytes) = piece {
                self.lists.text(line, bytes, &mut drop);
            }
        });
    }

    fn skim<'t>(&mut self, text: &'t [u8], _: &mut u64) -> &'t [u8] {
        text
    }
}

impl Checker {
    /// What the lines of `sample` settle about their format. One disc shows no shape, so a
    /// program's output for it is read by what the program prints for more.
    pub fn habits(&self, sample: &[u8]) -> Habits {
        let lists = Lists::new(&self.names, &self.context.options, false);
        let mut reader = Sample { scope: Scope::new(Rigour::Tolerant, false), lists };
        let mut decoder = Decoder::new(false);
        decoder.feed(sample, &mut reader);
        decoder.finish(&mut reader);
        reader.lists.into_habits()
    }
}
