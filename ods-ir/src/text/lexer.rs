//! Splits MLIR text into tokens.

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// The end of the text.
    Eof,
    /// Text that is no token.
    Error,
    /// `name`, keywords and builtin types included.
    BareId,
    /// `@name` or `@"name"`
    AtId,
    /// `#name`
    HashId,
    /// `%name`
    PercentId,
    /// `^name`
    CaretId,
    /// `!name`
    BangId,
    /// `12` or `0xC`, without a sign.
    Integer,
    /// `1.5e3`, without a sign.
    Float,
    /// `"text"`
    String,
    /// `->`
    Arrow,
    /// `:`
    Colon,
    /// `,`
    Comma,
    /// `...`
    Ellipsis,
    /// `=`
    Equal,
    /// `>`
    Greater,
    /// `<`
    Less,
    /// `{`
    LBrace,
    /// `}`
    RBrace,
    /// `(`
    LParen,
    /// `)`
    RParen,
    /// `[`
    LSquare,
    /// `]`
    RSquare,
    /// `-`
    Minus,
    /// `+`
    Plus,
    /// `?`
    Question,
    /// `/`
    Slash,
    /// `*`
    Star,
    /// `|`
    VerticalBar,
    /// `{-#`
    MetadataBegin,
    /// `#-}`
    MetadataEnd,
}

impl TokenKind {
    /// What to call it in a message.
    pub fn description(self) -> &'static str {
        match self {
            Self::Eof => "the end of the input",
            Self::Error => "text that is no token",
            Self::BareId => "a name",
            Self::AtId => "a symbol such as '@name'",
            Self::HashId => "an attribute such as '#name'",
            Self::PercentId => "a value such as '%name'",
            Self::CaretId => "a block such as '^name'",
            Self::BangId => "a type such as '!name'",
            Self::Integer => "an integer",
            Self::Float => "a float",
            Self::String => "a string",
            Self::Arrow => "'->'",
            Self::Colon => "':'",
            Self::Comma => "','",
            Self::Ellipsis => "'...'",
            Self::Equal => "'='",
            Self::Greater => "'>'",
            Self::Less => "'<'",
            Self::LBrace => "'{'",
            Self::RBrace => "'}'",
            Self::LParen => "'('",
            Self::RParen => "')'",
            Self::LSquare => "'['",
            Self::RSquare => "']'",
            Self::Minus => "'-'",
            Self::Plus => "'+'",
            Self::Question => "'?'",
            Self::Slash => "'/'",
            Self::Star => "'*'",
            Self::VerticalBar => "'|'",
            Self::MetadataBegin => "'{-#'",
            Self::MetadataEnd => "'#-}'",
        }
    }
}

/// A token and the bytes of the source that it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// The offset of its first byte.
    pub start: usize,
    /// The offset after its last byte.
    pub end: usize,
}

const DIGIT: u8 = 1;
const HEX_DIGIT: u8 = 2;
/// Starts a bare name.
const LETTER: u8 = 4;
/// Continues a bare name.
const WORD: u8 = 8;
/// Continues a name that has a sigil.
const SUFFIX: u8 = 16;
const SPACE: u8 = 32;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0u8;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => DIGIT | HEX_DIGIT | WORD | SUFFIX,
            b'a'..=b'f' | b'A'..=b'F' => HEX_DIGIT | LETTER | WORD | SUFFIX,
            b'g'..=b'z' | b'G'..=b'Z' | b'_' => LETTER | WORD | SUFFIX,
            b'$' | b'.' => WORD | SUFFIX,
            b'-' => SUFFIX,
            b' ' | b'\t' | b'\n' | b'\r' | 0 => SPACE,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline]
fn is_at(text: &[u8], offset: usize, class: u8) -> bool {
    offset < text.len() && CLASSES[text[offset] as usize] & class != 0
}

#[inline]
fn skip(text: &[u8], mut offset: usize, class: u8) -> usize {
    while is_at(text, offset, class) {
        offset += 1;
    }
    offset
}

/// Whether a name can be written without quotes.
pub(crate) fn is_bare(name: &str) -> bool {
    is_at(name.as_bytes(), 0, LETTER) && skip(name.as_bytes(), 1, WORD) == name.len()
}

/// The first token at or after `offset`.
pub(super) fn lex(text: &[u8], offset: usize) -> Token {
    use TokenKind as Kind;
    let start = skip(text, offset, SPACE);
    let next = start + 1;
    let (kind, end) = match text.get(start) {
        Some(b'a'..=b'z' | b'A'..=b'Z' | b'_') => (Kind::BareId, skip(text, next, WORD)),
        Some(b'%') => suffixed(text, next, Kind::PercentId),
        Some(b':') => (Kind::Colon, next),
        Some(b',') => (Kind::Comma, next),
        Some(b'=') => (Kind::Equal, next),
        Some(b'>') => (Kind::Greater, next),
        Some(b'<') => (Kind::Less, next),
        Some(b'(') => (Kind::LParen, next),
        Some(b')') => (Kind::RParen, next),
        _ => return rarer_token(text, start),
    };
    Token { kind, start, end }
}

/// Kept apart so that the common tokens do not pay for the registers that these need.
#[inline(never)]
fn rarer_token(text: &[u8], first: usize) -> Token {
    use TokenKind as Kind;
    let mut start = first;
    while let [b'/', b'/', comment @ ..] = &text[start..] {
        let length = memchr::memchr2(b'\n', b'\r', comment).unwrap_or(comment.len());
        start = skip(text, start + 2 + length, SPACE);
    }
    if start != first {
        return lex(text, start);
    }
    let next = start + 1;
    let (kind, end) = match &text[start..] {
        [] => (Kind::Eof, start),
        [b'0'..=b'9', ..] => number(text, start),
        [b'"', ..] => string(text, next, Kind::String),
        [b'@', b'"', ..] => string(text, next + 1, Kind::AtId),
        [b'@', ..] if is_at(text, next, LETTER) => (Kind::AtId, skip(text, next, WORD)),
        [b'#', b'-', b'}', ..] => (Kind::MetadataEnd, start + 3),
        [b'{', b'-', b'#', ..] => (Kind::MetadataBegin, start + 3),
        [b'.', b'.', b'.', ..] => (Kind::Ellipsis, start + 3),
        [b'-', b'>', ..] => (Kind::Arrow, start + 2),
        [b'#', ..] => suffixed(text, next, Kind::HashId),
        [b'^', ..] => suffixed(text, next, Kind::CaretId),
        [b'!', ..] => suffixed(text, next, Kind::BangId),
        [b'{', ..] => (Kind::LBrace, next),
        [b'}', ..] => (Kind::RBrace, next),
        [b'[', ..] => (Kind::LSquare, next),
        [b']', ..] => (Kind::RSquare, next),
        [b'-', ..] => (Kind::Minus, next),
        [b'+', ..] => (Kind::Plus, next),
        [b'?', ..] => (Kind::Question, next),
        [b'/', ..] => (Kind::Slash, next),
        [b'*', ..] => (Kind::Star, next),
        [b'|', ..] => (Kind::VerticalBar, next),
        [first, ..] => (Kind::Error, start + first.leading_ones().max(1) as usize),
    };
    Token { kind, start, end }
}

#[inline]
fn suffixed(text: &[u8], offset: usize, kind: TokenKind) -> (TokenKind, usize) {
    let end = skip(text, offset, if is_at(text, offset, DIGIT) { DIGIT } else { SUFFIX });
    (if end == offset { TokenKind::Error } else { kind }, end)
}

#[inline]
pub(super) fn number(text: &[u8], start: usize) -> (TokenKind, usize) {
    if text[start..].starts_with(b"0x") && is_at(text, start + 2, HEX_DIGIT) {
        return (TokenKind::Integer, skip(text, start + 2, HEX_DIGIT));
    }
    let point = skip(text, start, DIGIT);
    if text.get(point) != Some(&b'.') {
        return (TokenKind::Integer, point);
    }
    let end = skip(text, point + 1, DIGIT);
    let exponent = match &text[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] => 1,
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => 2,
        _ => 0,
    };
    (TokenKind::Float, skip(text, end + exponent, DIGIT))
}

/// The rest of a string whose opening quote is just before `offset`.
fn string(text: &[u8], mut offset: usize, kind: TokenKind) -> (TokenKind, usize) {
    while let Some(length) = memchr::memchr3(b'"', b'\\', b'\n', &text[offset..]) {
        // MLIR takes a vertical tab or a form feed for the end of the line.
        if memchr::memchr2(0x0B, 0x0C, &text[offset..][..length]).is_some() {
            break;
        }
        offset += length;
        offset += match &text[offset..] {
            [b'"', ..] => return (kind, offset + 1),
            [b'\\', b'"' | b'\\' | b'n' | b't', ..] => 2,
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => 3,
            _ => break,
        };
    }
    (TokenKind::Error, offset)
}

/// The bytes that the inside of a well-formed string token stands for.
pub(super) fn unescape(mut text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    loop {
        let (byte, rest) = match text {
            [] => return bytes,
            [b'\\', b'n', rest @ ..] => (b'\n', rest),
            [b'\\', b't', rest @ ..] => (b'\t', rest),
            [b'\\', byte @ (b'"' | b'\\'), rest @ ..] => (*byte, rest),
            [b'\\', high, low, rest @ ..] => (digit(*high) << 4 | digit(*low), rest),
            [byte, rest @ ..] => (*byte, rest),
        };
        bytes.push(byte);
        text = rest;
    }
}

/// Why an [`Error`](TokenKind::Error) token is one.
pub(super) fn fault(token: &str) -> String {
    match token.as_bytes() {
        [b'"', ..] | [b'@', b'"', ..] => {
            r#"a string must end on its line, and its only escapes are \", \\, \n, \t and two hex digits"#
                .into()
        }
        [b'@' | b'%' | b'#' | b'^' | b'!'] => format!("expected a name after '{token}'"),
        _ => format!("unexpected character '{}'", token.escape_debug()),
    }
}
