#include "bowling/view/sheet/sheet_document.h"

#include "bowling/model/marks.h"
#include "bowling/model/names.h"
#include "bowling/store/read_evening.h"
#include "bowling/store/sheet_records.h"
#include "bowling/view/club/club_document.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int sheetUndoLimit = 2000;

/// Balls change nothing of the rest of the night.
bool isOfSameEvening(const Sheet &one, const Sheet &other)
{
    const auto who = [](const SheetLine &line) { return std::pair(line.id, line.name); };
    return one.id == other.id && one.date == other.date && one.rules() == other.rules() &&
           std::ranges::equal(one.lines, other.lines, {}, who, who);
}

} // namespace

/// A sheet is small, so every step simply keeps it as it was and as it became.
class SheetDocument::Edit : public QUndoCommand
{
public:
    Edit(SheetDocument &document, const QString &text, State after)
        : QUndoCommand(text)
        , m_document(document)
        , m_before(document.m_state)
        , m_after(std::move(after))
    {
    }

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }

private:
    SheetDocument &m_document;
    State m_before;
    State m_after;
};

SheetDocument::SheetDocument(ClubDocument &club, QObject *parent)
    : QObject(parent)
    , m_club(club)
    , m_keeper(club)
    , m_state{m_keeper.reopen(), {}}
{
    m_undoStack.setUndoLimit(sheetUndoLimit);
    if (!sheet().isStarted() && !sheet().match) {
        m_state.sheet.date = today();
        m_dating.noteBlank(sheet(), sheet().date);
    }
    m_state.cursor = sheet().nextTurn();
    connect(&m_club, &ClubDocument::changed, this, &SheetDocument::followClub);
    recallEvening();
}

void SheetDocument::setWatched(bool watched)
{
    m_watched = watched;
    if (watched) {
        catchUp();
    }
}

void SheetDocument::select(SheetPosition position)
{
    if (const Cursor nearest = nearestBox(sheet(), position)) {
        m_state.cursor = nearest;
        emit changed();
    }
}

void SheetDocument::selectTurn(int teamStep)
{
    m_state.cursor = sheet().nextTurn((currentTeam() + teamStep) % std::max(1, static_cast<int>(sheet().teams.size())));
    emit changed();
}

void SheetDocument::enter(const Ball &ball)
{
    if (!rackAt(sheet(), cursor())) {
        emit refused(cursor() ? tr("This game has only a total. Delete it to enter balls.")
                              : tr("The game is over. Choose Next game, or click a ball to correct it."));
        return;
    }
    const SheetPosition position = *cursor();
    Sheet edited = sheet();
    try {
        edited.line(position.line).game.setBall(position.box, ball);
    } catch (const BowlingError &error) {
        emit refused(error.message());
        return;
    }
    pushScore(ballAt(sheet(), position) ? tr("Correct a ball") : tr("Enter a ball"), edited, position);
}

void SheetDocument::enterMark(QChar mark)
{
    try {
        const auto rack = rackAt(sheet(), cursor());
        enter(rack ? ballFromMark(mark, *rack) : Ball{});
    } catch (const BowlingError &error) {
        emit refused(error.message());
    }
}

void SheetDocument::erase()
{
    if (cursor() && sheet().line(cursor()->line).total) {
        setTotal(cursor()->line, std::nullopt);
    } else if (const Cursor target = ballToErase(sheet(), cursor(), m_order)) {
        Sheet edited = sheet();
        edited.line(target->line).game.clearBall(target->box);
        push(tr("Erase a ball"), edited, target);
    }
}

bool SheetDocument::canErase() const
{
    return (cursor() && sheet().line(cursor()->line).total) || ballToErase(sheet(), cursor(), m_order);
}

void SheetDocument::toggleSplit()
{
    const Cursor target = ballToCircle(sheet(), cursor(), m_order);
    if (!target) {
        emit refused(tr("Enter a first ball of 1 to 8 pins, then mark it as a split."));
        return;
    }
    Ball ball = *ballAt(sheet(), target);
    ball.split = !ball.split;
    Sheet edited = sheet();
    edited.line(target->line).game.setBall(target->box, ball);
    push(tr("Mark a split"), edited, cursor());
}

std::optional<Ball> SheetDocument::splitCandidate() const
{
    return ballAt(sheet(), ballToCircle(sheet(), cursor(), m_order));
}

void SheetDocument::addLine()
{
    Sheet edited = sheet();
    edited.addLine();
    pushAtTurn(tr("Add a bowler"), edited);
}

void SheetDocument::removeLine(int line)
{
    Sheet edited = sheet();
    edited.removeLine(line);
    pushAtTurn(tr("Remove a bowler"), edited);
}

void SheetDocument::moveLine(int line, int step)
{
    Sheet edited = sheet();
    edited.moveLine(line, step);
    pushAtTurn(tr("Move a bowler"), edited);
}

void SheetDocument::setName(int line, const QString &name)
{
    if (!sheet().canChangeLineUp()) {
        return;
    }
    Sheet edited = sheet();
    QString &shown = edited.line(line).name;
    const QString known = m_keeper.spelling(name);
    // Whoever retypes a name with other accents is mending it.
    shown = known == shown && !isSameName(name, shown) ? tidyName(name) : known;
    if (edited != sheet() && edited.hasElsewhere(shown, line)) {
        emit refused(tr("%1 is already on this sheet.").arg(shown));
        return;
    }
    push(tr("Name a bowler"), edited, cursor());
}

void SheetDocument::setTotal(int line, std::optional<int> total)
{
    Sheet edited = sheet();
    try {
        edited.setTotal(line, total);
    } catch (const BowlingError &error) {
        emit refused(error.message());
        return;
    }
    if (edited != sheet()) {
        pushScore(total ? tr("Enter a total") : tr("Erase a total"), edited, {line, {}});
    }
}

void SheetDocument::setRules(Rules rules)
{
    if (!sheet().canChangeLineUp() || rules == sheet().rules()) {
        return;
    }
    if (sheet().isComplete()) {
        startNextGame(rules);
        return;
    }
    Sheet edited = sheet();
    const bool keptAll = edited.setRules(rules);
    pushAtTurn(tr("Change the scoring"), edited);
    if (!keptAll) {
        emit refused(tr("Balls that this scoring does not allow were cleared. Undo brings them back."));
    }
}

void SheetDocument::setDate(QDate date)
{
    if (!sheet().canChangeLineUp() || date == sheet().date) {
        return;
    }
    m_dating.noteChoice(date);
    Sheet edited = sheet();
    edited.setDate(date);
    push(tr("Change the date"), edited, cursor());
}

void SheetDocument::setDetails(const std::vector<GameDetails> &details)
{
    Sheet edited = sheet();
    for (size_t line = 0; line < std::min(details.size(), edited.lines.size()); ++line) {
        edited.lines[line].details = edited.lines[line].standIn ? GameDetails() : details[line];
    }
    push(tr("Change the details"), edited, cursor());
}

void SheetDocument::newGame()
{
    pushAtTurn(tr("New game"), m_keeper.blankSheet());
    m_dating.noteBlank(sheet(), today());
}

bool SheetDocument::nextGame()
{
    if (!sheet().match) {
        startNextGame(sheet().rules());
        return true;
    }
    auto next = m_keeper.gameAfter(*sheet().match);
    if (next) {
        next->carryDetails(sheet());
        pushAtTurn(tr("Next game"), *next);
    }
    return next.has_value();
}

void SheetDocument::startNextGame(Rules rules)
{
    Sheet next = sheet().nextGame(m_dating.dateOfGameAfter(sheet(), today()));
    next.setRules(rules);
    pushAtTurn(tr("Next game"), next);
    m_dating.noteBlank(sheet(), today());
}

void SheetDocument::open(const Sheet &sheet)
{
    catchUp();
    pushAtTurn(tr("Open a game"), sheet);
}

void SheetDocument::openGame(const GameRecord &game)
{
    open(m_keeper.sheetOf(game));
}

void SheetDocument::openGame(RecordId game)
{
    if (const auto record = m_club.game(game)) {
        openGame(*record);
    }
}

void SheetDocument::push(const QString &text, Sheet sheet, const Cursor &cursor)
{
    assignIds(sheet);
    // A bowler with no average yet takes a handicap from the night's own games.
    if (sheet.id == m_state.sheet.id &&
        !std::ranges::equal(sheet.lines, m_state.sheet.lines, {}, &SheetLine::score, &SheetLine::score)) {
        sheet = m_keeper.withLeagueTerms(sheet);
    }
    if (sheet == m_state.sheet) {
        m_state.cursor = cursor;
        emit changed();
    } else {
        m_undoStack.push(new Edit(*this, text, {std::move(sheet), cursor}));
    }
}

void SheetDocument::pushAtTurn(const QString &text, const Sheet &sheet)
{
    push(text, sheet, sheet.nextTurn());
}

void SheetDocument::pushScore(const QString &text, Sheet sheet, SheetPosition entered)
{
    m_dating.dateIfFirstScore(sheet, today());
    const Cursor spare = spareUndone(m_state.sheet, sheet, entered);
    const Cursor next = spare ? spare : afterEntry(sheet, entered, m_order);
    const auto moment = momentOf(sheet, entered, m_evening.lines.value(sheet.line(entered.line).id).highGame);
    push(text, std::move(sheet), next);
    if (moment) {
        emit cheered(*moment);
    }
}

void SheetDocument::show(const State &state)
{
    const bool sameEvening = isOfSameEvening(sheet(), state.sheet);
    const State before = std::exchange(m_state, state);
    m_keeper.save(before.sheet, sheet());
    if (cursor() && nearestBox(sheet(), *cursor()) != cursor()) {
        m_state.cursor = sheet().nextTurn();
    }
    if (!sameEvening) {
        recallEvening();
    }
    emit changed();
}

void SheetDocument::followClub()
{
    m_behind = true;
    if (m_watched || !sheet().match) {
        catchUp();
    }
}

/// Takes in what the other pages, or another window, did to the sheet. Undo would write over that, so it starts anew.
void SheetDocument::catchUp()
{
    if (!std::exchange(m_behind, false)) {
        return;
    }
    if (const auto current = m_keeper.changedElsewhere(sheet())) {
        m_undoStack.clear();
        m_state = {*current, current->nextTurn(currentTeam())};
        emit changed();
    }
    recallEvening();
}

void SheetDocument::recallEvening()
{
    m_club.read(
        this, [shown = sheet()](ClubStore &store) { return readEvening(store, shown); },
        [this](Evening read) {
            m_evening = std::move(read);
            emit eveningChanged();
        });
}

QDate SheetDocument::today() const
{
    return m_club.context().today();
}

int SheetDocument::currentTeam() const
{
    return cursor() ? sheet().line(cursor()->line).team : 0;
}

} // namespace gamenight::bowling
