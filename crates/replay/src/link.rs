//! A whole replay in the fragment of a link, so that sharing needs no server.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};
use weezl::decode::Decoder;
use weezl::{BitOrder, LzwStatus};

use crate::packed;
use crate::{MAX_BYTES, Replay};

const PREFIX: &str = "watch=";
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const VERSION: u8 = 2;
/// The first release's form, which is still read.
const LZW_PREFIX: &str = "replay=";
const LONGEST_LZW_TEXT: usize = 8_000_000;
/// The longest link that is offered. Every browser takes more.
const LONGEST_LINK: usize = 500_000;

/// Why a link can't be made or opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It was changed or cut short on its way.
    #[error("this link is damaged, or was cut short")]
    Damaged,
    /// It is whole, but a later release made it.
    #[error("this link is from a newer Ack-Ack")]
    Newer,
    /// The replay does not fit.
    #[error("this game is too long for a link")]
    TooLong,
}

/// The fragment that holds `replay`, with no date and only its last checksum.
pub fn fragment(replay: &Replay) -> Result<String, LinkError> {
    let fragment = full_fragment(&replay.clone().thinned());
    if fragment.len() > LONGEST_LINK { Err(LinkError::TooLong) } else { Ok(fragment) }
}

/// The link that opens `replay` on the page at `site`. With no site, it is `#` and the fragment.
pub fn on_site(replay: &Replay, site: Option<&str>) -> Result<String, LinkError> {
    let page = site.and_then(|site| site.split('#').next()).unwrap_or_default();
    Ok(format!("{page}#{}", fragment(replay)?))
}

/// A fragment with every checksum and no limit. It suits a small store.
pub fn full_fragment(replay: &Replay) -> String {
    let mut bytes = [vec![VERSION], packed::pack(replay)].concat();
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    PREFIX.to_owned() + &URL_SAFE_NO_PAD.encode(bytes)
}

fn fragment_of(link: &str) -> &str {
    link.split_once('#').map_or(link, |(_, fragment)| fragment).trim_start()
}

/// Whether `text` is a link to a replay or its fragment, damaged or not.
pub fn is_link(text: &str) -> bool {
    [PREFIX, LZW_PREFIX].iter().any(|prefix| fragment_of(text).starts_with(prefix))
}

/// Reads a link or its fragment. Line breaks in it, and punctuation after it, make no difference.
pub fn open(link: &str) -> Result<Replay, LinkError> {
    let data = |prefix| -> Option<String> {
        let characters = fragment_of(link).strip_prefix(prefix)?.chars().filter(|it| !it.is_whitespace());
        Some(characters.take_while(|it| it.is_ascii_alphanumeric() || matches!(it, '-' | '_')).collect())
    };
    if let Some(data) = data(LZW_PREFIX) {
        return lzw_text(&data, LONGEST_LZW_TEXT).and_then(|text| text.parse().ok()).ok_or(LinkError::Damaged);
    }
    let bytes = data(PREFIX).and_then(|data| URL_SAFE_NO_PAD.decode(data).ok()).unwrap_or_default();
    match bytes.split_last_chunk().filter(|&(body, sum)| CRC.checksum(body).to_le_bytes() == *sum) {
        Some(([VERSION, body @ ..], _)) => packed::unpack(body).ok_or(LinkError::Damaged)?.or(Err(LinkError::Newer)),
        Some(([version, ..], _)) if *version > VERSION => Err(LinkError::Newer),
        _ => Err(LinkError::Damaged),
    }
}

/// Reads a replay as the first release kept it in a browser.
pub fn open_stored_lzw(data: &str) -> Result<Replay, LinkError> {
    lzw_text(data, MAX_BYTES).and_then(|text| text.parse().ok()).ok_or(LinkError::Damaged)
}

/// GIF's LZW, in URL-safe Base64. It stops once it is past `limit` bytes.
fn lzw_text(data: &str, limit: usize) -> Option<String> {
    let bytes = URL_SAFE_NO_PAD.decode(data).ok()?;
    let (mut decoder, mut rest) = (Decoder::new(BitOrder::Lsb, 8), &bytes[..]);
    let (mut text, mut chunk) = (Vec::new(), [0; 8192]);
    while text.len() <= limit {
        let progress = decoder.decode_bytes(rest, &mut chunk);
        rest = &rest[progress.consumed_in..];
        text.extend(&chunk[..progress.consumed_out]);
        match progress.status.ok()? {
            LzwStatus::Ok => {}
            LzwStatus::Done => return String::from_utf8(text).ok(),
            LzwStatus::NoProgress => break,
        }
    }
    None
}
