//! Tells a program's source from its output. Moves in the source are no attempt.

/// These start a function or a block, whose indented lines belong to it.
const BLOCKS: [&str; 16] = [
    "def ",
    "function ",
    "fn ",
    "func ",
    "fun ",
    "void ",
    "int ",
    "static ",
    "public ",
    "private ",
    "class ",
    "procedure ",
    "(defun ",
    "(define ",
    "if ",
    "for ",
];
const STATEMENTS: [&str; 13] = [
    "print(", "print (", "printf", "println", "puts ", "cout", "std::", "System.", "console.",
    "return ", "import ", "#include", "assert ",
];

#[derive(Debug, Default)]
pub(super) struct Code {
    /// The indentation of the line that opened the block.
    block: Option<usize>,
}

impl Code {
    pub(super) fn holds(&mut self, line: &str) -> bool {
        let text = line.trim_start();
        let indent = line.len() - text.len();
        if text.is_empty() {
            return false;
        }
        let goes_on = ["{", "}", "else", "elif"].iter().any(|start| text.starts_with(start));
        if self.block.is_some_and(|opened| indent > opened || goes_on) {
            return true;
        }
        let opens = BLOCKS.iter().any(|start| text.starts_with(start))
            && text.contains(['(', '=', '_'])
            && (text.trim_end().ends_with([':', '{', ')']) || text.starts_with('('));
        self.block = opens.then_some(indent);
        opens || STATEMENTS.iter().any(|start| text.starts_with(start))
    }
}
