#include "slalom/view/cards/message.h"

#include "slalom/view/run_text.h"
#include "slalom/view/slalom_document.h"

namespace gamenight::slalom {

Message Message::of(const SlalomDocument &document)
{
    if (document.party() && document.party()->isOver()) {
        return cupWon(document);
    }
    if (document.run().phase() == Phase::Ready) {
        return ready(document);
    }
    return document.run().phase() == Phase::Paused ? paused(document) : result(document);
}

Message Message::ready(const SlalomDocument &document)
{
    const CourseId &course = document.course();
    Message message = {course.info().name(), {course.info().goal()}, tr("Start")};
    if (const std::optional<int> stage = course.stage()) {
        message.title = tourStage(*stage).name();
        message.lines = {tourStage(*stage).lesson()};
    }
    if (const std::optional<Party> &party = document.party()) {
        //: %1 is a player's name.
        message.title = tr("%1, your turn").arg(RunText::shortName(document.skierName()));
        message.lines = {tr("Course %1 of %2.").arg(party->courseNumber() + 1).arg(party->seeds().size())};
        if (party->hasSnowballs()) {
            message.notes += tr("Someone else can click the slope to throw three snowballs.");
        }
    } else if (!document.run().ghosts().empty()) {
        const Ghost &ghost = document.run().ghosts().front();
        message.notes += tr("Ghost of %1: %2")
                             .arg(RunText::shortName(RunText::player(ghost.replay())), RunText::result(ghost.result()));
    }
    return message;
}

Message Message::paused(const SlalomDocument &document)
{
    const Replay &soFar = document.run().replay();
    Message message = {tr("Paused"), {}, tr("Resume")};
    if (document.driver() != Driver::Player || soFar.pauses == 0) {
        return message;
    }
    if (!soFar.isPractice()) {
        message.lines += tr("You may pause %n more time(s) and still set a record.", nullptr,
                            soFar.course.info().pausesAllowed - soFar.pauses);
    } else if (document.party()) {
        message.lines += tr("This run still counts for the cup, but earns no medal or record.");
    } else {
        message.lines += tr("The rest of this run is practice: it earns no medal or record.");
    }
    return message;
}

Message Message::result(const SlalomDocument &document)
{
    const Verdict &verdict = document.verdict().value();
    const SlalomGame &game = document.run().game();
    Message message = {headline(game, verdict.medal), {RunText::result(game.result())}, tr("Try again"), verdict.medal};
    if (verdict.score.replay.isPractice()) {
        message.lines += tr("A paused run earns no medal or record.");
    } else if (verdict.medal != Medal::None) {
        message.lines += RunText::toNextMedal(verdict.score.rating);
    } else if (game.gatesLeft() == 0) {
        message.lines += tr("Pass all ten gates for a medal.");
    }

    if (const std::optional<Party> &party = document.party()) {
        message.notes += tr("Pass the keys to %1.").arg(RunText::shortName(party->player().name));
        message.verb = tr("Next player");
    } else if (document.driver() != Driver::Player) {
        message.verb = tr("Your turn");
    } else {
        message.notes += honours(document);
        message.verb = document.goesOnToNextCourse() ? tr("Next course") : message.verb;
    }
    return message;
}

QStringList Message::honours(const SlalomDocument &document)
{
    const Result &result = document.run().game().result();
    QStringList news;
    if (!document.run().ghosts().empty() && !document.run().replay().isPractice()) {
        const Result &ghost = document.run().ghosts().front().result();
        news += result.beats(ghost)   ? tr("You beat the ghost!")
                : ghost.beats(result) ? tr("The ghost wins this time.")
                                      : tr("You tied with the ghost.");
    }
    if (const std::optional<int> row = document.earnedRow()) {
        news += *row == 0 ? tr("A new record!") : tr("Number %1 in the high scores.").arg(*row + 1);
    }
    QStringList said = news.isEmpty() ? news : QStringList{news.join(u' ')};
    if (const std::optional<int> jacket = document.verdict().value().newJacket) {
        //: %1 is such as "Green jacket".
        said += tr("%1 earned: you wear it now!").arg(allJackets().at(static_cast<std::size_t>(*jacket)).name());
    } else if (document.medal() == Medal::Bronze && document.run().game().currentLeg().pace.carries) {
        said += tr("For more speed, turn less and brush the poles.");
    }
    return said;
}

Message Message::cupWon(const SlalomDocument &document)
{
    const Party &party = document.party().value();
    const Party::Standing first = party.standings().front();
    return {party.isTied() ? tr("It is a tie!") : tr("%1 wins the cup!").arg(RunText::shortName(first.player.name)),
            {tr("%n point(s)", nullptr, first.points)},
            tr("Another cup")};
}

QString Message::headline(const SlalomGame &game, Medal medal)
{
    switch (game.obstacle()) {
    case Obstacle::Fir:
        return tr("Ouch, a fir!");
    case Obstacle::Flag:
        return tr("Ouch, a flag!");
    case Obstacle::Snowball:
        return tr("Splat, a snowball!");
    case Obstacle::None:
        break;
    }
    const QString plain = game.missesLeft() == 0 ? tr("Three gates missed") : tr("Finished!");
    return QStringList{plain, tr("Bronze medal!"), tr("Silver medal!"), tr("Gold medal!")}.at(static_cast<int>(medal));
}

} // namespace gamenight::slalom
