//! Replays made small enough for a link or for the browser's storage: GIF's LZW, in URL-safe Base64.
//! Deflate would be a quarter smaller, but LZW is in the download already, for the GIFs.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use weezl::decode::Decoder;
use weezl::encode::Encoder;
use weezl::{BitOrder, LzwStatus};

/// The longest link, which is under what every browser takes, and the most that it may inflate to.
const LONGEST_LINK: usize = 500_000;
const LONGEST_LINKED_REPLAY: usize = 8_000_000;
const TOO_LONG: &str = "it is longer than a link may be";

pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(Encoder::new(BitOrder::Lsb, 8).encode(text.as_bytes()).expect("every byte has a code"))
}

/// Stops inflating once it is past `limit` bytes.
pub fn unpack(packed: &str, limit: usize) -> Result<String, String> {
    const DAMAGED: &str = "it is damaged, or was cut short";
    let bytes = URL_SAFE_NO_PAD.decode(packed).or(Err(DAMAGED))?;
    let (mut decoder, mut rest, mut text, mut chunk) =
        (Decoder::new(BitOrder::Lsb, 8), &bytes[..], Vec::new(), [0; 8192]);
    loop {
        let progress = decoder.decode_bytes(rest, &mut chunk);
        rest = &rest[progress.consumed_in..];
        text.extend(&chunk[..progress.consumed_out]);
        match progress.status {
            _ if text.len() > limit => return Err(TOO_LONG.into()),
            Ok(LzwStatus::Ok) => {}
            Ok(LzwStatus::Done) => return Ok(String::from_utf8(text).or(Err(DAMAGED))?),
            _ => return Err(DAMAGED.into()),
        }
    }
}

pub fn to_link(text: &str) -> Result<String, String> {
    let packed =
        (text.len() <= LONGEST_LINKED_REPLAY).then(|| pack(text)).filter(|packed| packed.len() <= LONGEST_LINK);
    packed.ok_or("This game is too long for a link. Download it instead.".into())
}

pub fn from_link(packed: &str) -> Result<String, String> {
    if packed.len() > LONGEST_LINK { Err(TOO_LONG.into()) } else { unpack(packed, LONGEST_LINKED_REPLAY) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Made without the library, from nine-bit codes. Every later release must read it.
    #[test]
    fn a_link_is_lzw_in_url_safe_base64() {
        assert_eq!(
            from_link("AMOMWRNmzBoQcsrAYRMmD4gYCs6EaVMGhJg3bcSUkaNghgwQa8rk6RFEgQwYMECUcUNGQUA").unwrap(),
            "ackack replay 1\ngame bomber\n32 key=A\n200 end\n"
        );
    }

    #[test]
    fn a_link_comes_back_whole_or_not_at_all() {
        let text = include_str!("../../replay/tests/stored/bomber-classic.replay");
        let link = to_link(text).unwrap();
        assert_eq!(from_link(&link).unwrap(), text);
        assert!((0..link.len()).all(|length| from_link(&link[..length]).unwrap_err().contains("damaged")));
    }

    #[test]
    fn a_small_link_that_would_inflate_past_the_limit_is_refused() {
        let huge = " ".repeat(LONGEST_LINKED_REPLAY + 1);
        assert_eq!(from_link(&pack(&huge)).unwrap_err(), TOO_LONG);
        assert!(to_link(&huge).is_err());
    }
}
