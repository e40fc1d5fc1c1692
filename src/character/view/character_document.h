#pragma once

#include "character/model/rolls.h"
#include "character/store/homebrew_library.h"
#include "character/store/roster_state.h"
#include "common/model/app_context.h"
#include "dice/model/roll_request.h"

#include <QUndoStack>

namespace gamenight::character {

/// The roster and the character on show, with their undo history. Every change is saved as it is made.
/// Nothing here throws unless it says so: a change that is refused changes nothing and is told by refused().
class CharacterDocument : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<void(Character &)>;

    explicit CharacterDocument(const AppContext &context, QObject *parent = nullptr);

    [[nodiscard]] const Character &character() const { return m_character; }
    [[nodiscard]] const Sheet &sheet() const { return m_sheet; }
    [[nodiscard]] const Rules &rules() const { return m_rules; }
    /// What a new character of this edition can be made of, the user's homebrew included.
    [[nodiscard]] Rules rulesOf(Edition edition) const;
    /// Of any character, with the homebrew that it embeds.
    [[nodiscard]] Sheet sheetOf(const Character &character) const;
    [[nodiscard]] const Characters &roster() const { return m_state.roster; }
    [[nodiscard]] const Characters &bin() const { return m_state.bin; }
    [[nodiscard]] const RosterState &state() const { return m_state; }
    /// The last one that Make a party made. It is not in the roster.
    [[nodiscard]] const QList<Character> &draftParty() const { return m_draftParty; }
    void setDraftParty(const QList<Character> &party) { m_draftParty = party; }
    /// Empty while the passing roll is on show, which is not in the roster.
    [[nodiscard]] const QString &currentId() const { return m_state.currentId; }
    [[nodiscard]] const HomebrewLibrary &library() const { return m_library; }
    [[nodiscard]] const AppContext &context() const { return m_context; }
    [[nodiscard]] Random &random() { return m_random; }
    [[nodiscard]] QUndoStack *undoStack() { return &m_undoStack; }

    /// One undo step, named `text`. Successive edits with the same `mergeKey`, such as typing, make one step.
    void edit(const QString &text, const Change &change, const QString &mergeKey = {});
    void editScores(const QString &text, const std::function<void(Scores &)> &change, const QString &mergeKey = {});
    /// Starts from the starting gear, if the inventory was never edited.
    void editInventory(const QString &text, const std::function<void(Inventory &)> &change,
                       const QString &mergeKey = {});
    /// Replaces the scores of the character on show.
    void reroll();
    /// Whether reroll() would replace scores in the roster that it did not itself roll a moment ago.
    [[nodiscard]] bool rerollNeedsConsent() const;
    /// Shows a new passing roll.
    void rollNew();
    /// Shows a character of the roster, or with an empty id the passing roll. It is no undo step.
    void select(const QString &id);
    /// Shows the first of them. One that the roster already holds is not added again.
    void add(const QString &text, const QList<Character> &characters);
    void duplicate();
    /// One undo step that moves whole characters: into the bin, out of it, or in the place of another.
    void editRoster(const QString &text, const std::function<void(RosterState &)> &change);

    /// What is not stored, for the document that takes over in another language.
    [[nodiscard]] QJsonObject unsaved() const;
    void restoreUnsaved(const QJsonObject &json);

    /// Runs a change to the library, which may throw, then updates the characters that were in step with it.
    void editLibrary(const std::function<void(HomebrewLibrary &)> &change);

    /// Why the last change is not on the disk. Empty if it is.
    [[nodiscard]] const QString &saveProblem() const { return m_saveProblem; }
    /// Takes in what another window has stored, which ends the undo history, and saves what is not saved yet.
    void synchronise();
    /// A message for each character or homebrew file that could not be read.
    [[nodiscard]] QStringList unreadFiles() const;

    void requestRoll(const dice::RollRequest &request) { emit rollRequested(request); }
    void requestRoll(const QString &label, const QString &expression);
    /// A d20 with this bonus of the sheet, and with what conditions and switches do to it just now.
    void requestRoll(const QString &label, const Number &bonus, std::optional<D20> forced = std::nullopt);

signals:
    void changed();
    /// New dice have just been thrown for the six scores.
    void scoresRolled();
    void refused(const QString &message);
    void statusMessage(const QString &text);
    /// Something on the sheet is to be rolled in the dice tray.
    void rollRequested(const gamenight::dice::RollRequest &request);

private:
    using State = RosterState;
    class Step;

    void push(const QString &text, const State &state, const QString &mergeKey = {});
    void apply(const State &state);
    void store();

    AppContext m_context;
    Random m_random;
    Roster m_roster;
    Roster m_bin;
    HomebrewLibrary m_library;
    State m_state;
    QList<Character> m_draftParty;
    Character m_character;
    Rules m_rules{defaultEdition, QLocale()};
    Sheet m_sheet;
    QString m_saveProblem;
    /// The character that the tab will open on next time.
    QString m_lastId;
    bool m_justRerolled = false;
    QUndoStack m_undoStack;
};

} // namespace gamenight::character
