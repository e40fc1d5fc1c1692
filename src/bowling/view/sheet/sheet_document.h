#pragma once

#include "bowling/model/evening.h"
#include "bowling/model/moment.h"
#include "bowling/model/sheet_cursor.h"
#include "bowling/model/sheet_dating.h"
#include "bowling/view/sheet/sheet_keeper.h"

#include <QObject>
#include <QUndoStack>

namespace gamenight::bowling {

/// The sheet on screen and the place of entry on it. Every edit is one undo step and is stored at once.
class SheetDocument : public QObject
{
    Q_OBJECT

public:
    /// Opens on the sheet that was last on screen, or on a new one.
    explicit SheetDocument(ClubDocument &club, QObject *parent = nullptr);

    [[nodiscard]] const Sheet &sheet() const { return m_state.sheet; }
    [[nodiscard]] const Cursor &cursor() const { return m_state.cursor; }
    /// Read in the background, so it may be a moment behind the sheet.
    [[nodiscard]] const Evening &evening() const { return m_evening; }
    [[nodiscard]] QUndoStack *undoStack() { return &m_undoStack; }
    [[nodiscard]] ClubDocument &club() const { return m_club; }

    /// Following a match costs a reading of its league, so one that nobody sees waits until it is seen or left.
    void setWatched(bool watched);

    /// Goes to the nearest box that can be chosen on that line.
    void select(SheetPosition position);
    /// Goes to the ball to be bowled next, by the team of the cursor or, with a step of 1, by the other.
    void selectTurn(int teamStep = 0);
    void setEntryOrder(EntryOrder order) { m_order = order; }

    /// These two enter or correct the ball at the cursor, and emit refused() if it cannot happen.
    void enter(const Ball &ball);
    void enterMark(QChar mark);
    /// Clears the ball or total at the cursor, or else the ball before it.
    void erase();
    [[nodiscard]] bool canErase() const;
    void toggleSplit();
    /// The ball that toggleSplit() acts on.
    [[nodiscard]] std::optional<Ball> splitCandidate() const;

    void addLine();
    void removeLine(int line);
    void moveLine(int line, int step);
    /// Emits refused() if that bowler is on another line.
    void setName(int line, const QString &name);
    /// Emits refused() if no game scores that.
    void setTotal(int line, std::optional<int> total);
    /// A finished game keeps its rules: the choice starts the next game instead.
    void setRules(Rules rules);
    void setDate(QDate date);
    /// One for each line.
    void setDetails(const std::vector<GameDetails> &details);
    [[nodiscard]] DetailChoices detailChoices() { return m_keeper.detailChoices(sheet()); }

    /// The sheet that is left stays in the club, and Undo returns to it.
    void newGame();
    /// False if the sheet is the last game of a league match. Throws Error if the league cannot be read.
    bool nextGame();
    void open(const Sheet &sheet);
    /// Opens the sheet that holds this game, or a new one for it. Throws Error if it cannot be read.
    void openGame(const GameRecord &game);
    void openGame(RecordId game);

signals:
    /// The sheet or the cursor.
    void changed();
    /// Why a ball was not taken, or was cleared.
    void refused(const QString &reason);
    /// Follows the changed() of the ball or total that earned it.
    void cheered(const gamenight::bowling::Moment &moment);
    void eveningChanged();

private:
    struct State
    {
        Sheet sheet;
        Cursor cursor;
    };
    class Edit;

    void startNextGame(Rules rules);
    void push(const QString &text, Sheet sheet, const Cursor &cursor);
    void pushAtTurn(const QString &text, const Sheet &sheet);
    void pushScore(const QString &text, Sheet sheet, SheetPosition entered);
    void show(const State &state);
    void followClub();
    void catchUp();
    void recallEvening();
    [[nodiscard]] QDate today() const;
    [[nodiscard]] int currentTeam() const;

    ClubDocument &m_club;
    SheetKeeper m_keeper;
    State m_state;
    EntryOrder m_order = EntryOrder::ByTurn;
    SheetDating m_dating;
    Evening m_evening;
    bool m_watched = true;
    bool m_behind = false;
    QUndoStack m_undoStack;
};

} // namespace gamenight::bowling
