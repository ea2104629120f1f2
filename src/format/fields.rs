//! The fields of one line of CSV or TSV.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// A reader is costly to build, so each delimiter's is kept.
#[derive(Default)]
pub struct Splitter([Option<Reader>; 3]);

/// Which of comma, semicolon and tab parts the fields.
#[derive(Clone, Copy)]
pub struct Delimiter(usize);

impl Delimiter {
    /// Whichever is commonest outside quotes, if there is any.
    pub fn of(line: &str) -> Option<Self> {
        let unquoted = || line.split('"').step_by(2).flat_map(str::bytes);
        let counts =
            DELIMITERS.map(|delimiter| unquoted().filter(|&byte| byte == delimiter).count());
        (0..3)
            .max_by_key(|&which| counts[which])
            .filter(|&which| counts[which] > 0)
            .map(Self)
    }
}

impl Splitter {
    pub fn split(&mut self, line: &str) -> Option<Vec<String>> {
        Some(self.split_on(Delimiter::of(line)?, line))
    }

    pub fn split_on(&mut self, Delimiter(which): Delimiter, line: &str) -> Vec<String> {
        let reader = self.0[which]
            .get_or_insert_with(|| ReaderBuilder::new().delimiter(DELIMITERS[which]).build());
        reader.reset();

        let (mut rest, mut field, mut length) = (line.as_bytes(), vec![0; line.len() + 1], 0);
        let mut fields = Vec::new();
        loop {
            let (result, read, written) = reader.read_field(rest, &mut field[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { record_end: false } => {
                    fields.push(
                        String::from_utf8_lossy(&field[..std::mem::take(&mut length)]).into_owned(),
                    );
                }
                _ => break,
            }
        }
        fields.push(String::from_utf8_lossy(&field[..length]).into_owned());
        fields
    }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
