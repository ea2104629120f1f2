//! The tokenizer, set up to read a [`Source`] and to know XML's CDATA.

use std::cell::Cell;

use html5gum::{DefaultEmitter, Emitter, ForwardingEmitter, Token, Tokenizer};

use crate::format::error::Error;
use crate::format::source::Source;

/// A tokenizer that keeps `line` up to date. No element's content is raw text until the caller sets that state.
pub fn tokenizer<'a, 'b>(
    source: &'a mut Source<'b>,
    line: &'a Cell<u64>,
) -> Tokenizer<Counted<'a, 'b>, WithCdata> {
    Tokenizer::new_with_emitter(Counted { source, line }, WithCdata::default())
}

/// Gives a CDATA section as text. HTML would make it a comment that ends at the first `>`.
#[derive(Default)]
pub struct WithCdata(DefaultEmitter);

impl ForwardingEmitter for WithCdata {
    type Token = Token;

    fn inner(&mut self) -> &mut impl Emitter<Token = Token> {
        &mut self.0
    }

    fn adjusted_current_node_present_but_not_in_html_namespace(&mut self) -> bool {
        true
    }
}

/// The source, with a copy of its line number that can be read while the tokenizer has the source.
pub struct Counted<'a, 'b> {
    source: &'a mut Source<'b>,
    line: &'a Cell<u64>,
}

impl html5gum::Reader for Counted<'_, '_> {
    type Error = Error;

    #[inline]
    fn read_byte(&mut self) -> Result<Option<u8>, Error> {
        let byte = self.source.next_byte()?;
        self.line.set(self.source.line);
        Ok(byte)
    }

    fn try_read_string(&mut self, wanted: &[u8], case_sensitive: bool) -> Result<bool, Error> {
        let ahead = self.source.ahead(wanted.len())?.get(..wanted.len());
        let is_there = ahead.is_some_and(|ahead| {
            ahead == wanted || !case_sensitive && ahead.eq_ignore_ascii_case(wanted)
        });
        self.source.skip(if is_there { wanted.len() } else { 0 });
        Ok(is_there)
    }

    #[inline]
    fn read_until<'b>(
        &'b mut self,
        needle: &[u8],
        one: &'b mut [u8; 4],
    ) -> Result<Option<&'b [u8]>, Error> {
        let is_plain = |byte: &&u8| !matches!(byte, b'\n' | b'\r') && !needle.contains(byte);
        match self.source.ahead(1)?.iter().take_while(is_plain).count() {
            0 => Ok(self.read_byte()?.map(|byte| {
                one[0] = byte;
                &one[..1]
            })),
            count => Ok(Some(self.source.take(count))),
        }
    }
}
