//! Replays made small enough for a link or for the browser's storage: deflated, in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// The longest link, which is under what every browser takes, and the most that it may inflate to.
const LONGEST_LINK: usize = 500_000;
const LONGEST_LINKED_REPLAY: usize = 8_000_000;
const TOO_LONG: &str = "it is longer than a link may be";

pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 6))
}

/// Stops inflating at `limit` bytes.
pub fn unpack(packed: &str, limit: usize) -> Result<String, String> {
    const DAMAGED: &str = "it is damaged, or was cut short";
    let bytes = URL_SAFE_NO_PAD.decode(packed).or(Err(DAMAGED))?;
    let inflated = decompress_to_vec_zlib_with_limit(&bytes, limit)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { TOO_LONG } else { DAMAGED })?;
    Ok(String::from_utf8(inflated).or(Err(DAMAGED))?)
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

    /// Made by another zlib, as a link from any release may have been.
    #[test]
    fn a_link_is_zlib_in_url_safe_base64() {
        assert_eq!(
            from_link("eJxLTM5OTM5WKEotyEmsVDDkSk_MTVVIys9NSi3iMjZSyE6ttHXkMjIwUEjNS-ECAFrmDes").unwrap(),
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
