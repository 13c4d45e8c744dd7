//! Which screen each destination leads to, and what must be read to show it.

use ackack_replay::Replay;
use ackack_storage::{Recording, ResultId, RivalId};

use crate::attempt::Attempt;
use crate::ghost::Ghost;
use crate::saver::Saver;
use crate::screens::{
    Behaviour, ChallengeScreen, Context, Environment, ExampleScreen, LauncherScreen, LessonScreen, MapScreen,
};
use crate::screens::{PlayScreen, ResultScreen, Screen, TitleScreen, WatchScreen};
use crate::transition::{Destination, Start};
use crate::{Device, Host};

/// The screen that follows the one being `left`, or why it can't be shown.
pub fn screen_for(
    destination: Destination,
    left: &Screen,
    saver: &mut Saver,
    host: &mut dyn Host,
    device: Device,
    environment: &Environment,
) -> Result<Screen, String> {
    let (now, random) = (environment.now, host.random());
    let (session, attempt) = (left.session(), left.attempt());
    let mut screen = match destination {
        Destination::Launcher(game, page) => Screen::Launcher(LauncherScreen::new(game, page, random, now)),
        Destination::Title(game) => Screen::Title(TitleScreen::new(game)),
        Destination::Maps => Screen::Title(TitleScreen::at_maps()),
        Destination::Map(map) => Screen::Map(MapScreen::new(map, &context(saver, device, environment))),
        Destination::Example(exhibit) if let Some(screen) = ExampleScreen::new(exhibit, now) => Screen::Example(screen),
        Destination::Lesson(exhibit) | Destination::Example(exhibit) => {
            saver.change_settings(|settings| settings.note_seen(exhibit.name));
            Screen::Lesson(LessonScreen::new(exhibit))
        }
        Destination::Challenges(challenge) => Screen::Launcher(LauncherScreen::at_challenge(challenge, random, now)),
        Destination::Challenge(challenge) => Screen::Challenge(ChallengeScreen::new(challenge)),
        Destination::NewGame(start) => {
            // A retry is instant.
            let with_countdown = start.setup.contest().is_some() && attempt.is_none();
            Screen::Play(PlayScreen::new(
                Attempt::new(start, host),
                with_countdown,
                &context(saver, device, environment),
            ))
        }
        Destination::Race(recording) => {
            let id = if let Some(Recording::Rival(id)) = recording { id } else { RivalId(random as u32) };
            let replay = match recording {
                Some(recording) => read(&recording, saver)?,
                None => session.ok_or_else(gone)?.timeline().replay().clone(),
            };
            Screen::Play(PlayScreen::new(
                Attempt::new(Start::race(replay, id)?, host),
                true,
                &context(saver, device, environment),
            ))
        }
        Destination::Continue(id) => Screen::Play(PlayScreen::loading(stored_attempt(id, saver, random)?)),
        Destination::StoredResult(id) => {
            let mut attempt = stored_attempt(id, saver, random)?;
            while !attempt.build() {}
            match attempt.session() {
                session if session.is_finished() => Screen::Result(ResultScreen::new(attempt, saver.catalog())),
                // It was given up, or only its ranked part had ended.
                session if let Some(it) = session.head().setup().challenge() => {
                    Screen::Challenge(ChallengeScreen::new(it))
                }
                session => Screen::Title(TitleScreen::new(session.game())),
            }
        }
        Destination::Recording(recording) => {
            let is_kept = matches!(recording, Recording::Kept(_));
            Screen::Watch(WatchScreen::new(read(&recording, saver)?, is_kept, environment))
        }
        Destination::Replay(replay) => Screen::Watch(WatchScreen::new(*replay, false, environment)),
        Destination::Result => Screen::Result(ResultScreen::new(attempt.ok_or_else(gone)?.clone(), saver.catalog())),
        Destination::Rewind => Screen::Play(PlayScreen::rewinding(attempt.ok_or_else(gone)?.clone(), now)),
        Destination::WatchAgain { xray } => {
            Screen::Watch(WatchScreen::again(attempt.ok_or_else(gone)?.clone(), xray, environment))
        }
        Destination::InspectDemo => Screen::Watch(WatchScreen::demo(session.ok_or_else(gone)?.clone())),
        Destination::TakeOver => {
            let attempt = Attempt::taken_over(session.ok_or_else(gone)?.clone(), host);
            Screen::Play(PlayScreen::counting_down(attempt, now))
        }
    };
    if let Screen::Play(play) = &mut screen
        && let Some(best) = play.attempt().and_then(|attempt| best_before(attempt, saver))
    {
        play.compare_with(best);
    }
    Ok(screen)
}

fn gone() -> String {
    "That game is no longer there.".into()
}

fn read(recording: &Recording, saver: &mut Saver) -> Result<Replay, String> {
    saver.change(|library| library.replay(recording)).map_err(|cause| format!("Can't open the replay: {cause}."))
}

fn stored_attempt(id: ResultId, saver: &mut Saver, random: u64) -> Result<Attempt, String> {
    let replay = read(&Recording::Result(id), saver)?;
    let &listing = saver.catalog().listing(id).ok_or_else(gone)?;
    let ghost = listing.result.rival.and_then(|rival| read(&Recording::Rival(rival.id), saver).ok()).map(Ghost::new);
    Ok(Attempt::stored(&listing, replay, ghost, random))
}

/// The best other game in its table, if the gauges need it.
fn best_before(attempt: &Attempt, saver: &mut Saver) -> Option<Ghost> {
    let setup = attempt.session().head().setup();
    let table = saver.catalog().top_ten(setup.variant());
    let &best = table
        .iter()
        .find(|entry| entry.attempt != attempt.id())
        .filter(|_| saver.settings().gauges && !setup.is_practice())?;
    read(&Recording::Result(best.id), saver).ok().map(Ghost::new)
}

fn context<'a>(saver: &'a Saver, device: Device, environment: &'a Environment) -> Context<'a> {
    Context { settings: saver.settings(), catalog: saver.catalog(), device, environment }
}
