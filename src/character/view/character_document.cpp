#include "character/view/character_document.h"

#include "character/model/character_file.h"
#include "character/model/edits.h"
#include "character/model/homebrew.h"
#include "character/model/play/play_rolls.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QJsonArray>

namespace gamenight::character {

/// Characters share their data, so a step can afford to hold the whole state before and after.
class CharacterDocument::Step : public QUndoCommand
{
public:
    Step(CharacterDocument &document, const QString &text, State after, QString mergeKey)
        : QUndoCommand(text)
        , m_document(document)
        , m_before(document.m_state)
        , m_after(std::move(after))
        , m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { m_document.apply(m_before); }
    void redo() override { m_document.apply(m_after); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = dynamic_cast<const Step *>(other);
        if (next == nullptr || next->m_mergeKey != m_mergeKey || next->m_before.currentId != m_after.currentId) {
            return false;
        }
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    CharacterDocument &m_document;
    State m_before;
    State m_after;
    QString m_mergeKey;
};

namespace {

constexpr auto lastCharacterKey = "character/last"_L1;

Character embeddingLibrary(Character character, const QList<RulePack> &library)
{
    embedHomebrew(character, rulesFor(character, QLocale(), library, Prefer::Library));
    return character;
}

} // namespace

CharacterDocument::CharacterDocument(const AppContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_random(context.seedOrRandom())
    , m_roster(context.dataDir)
    , m_bin(context.dataDir, Roster::binFolder)
    , m_library(context.dataPath(u"homebrew"_s))
{
    constexpr int undoLimit = 1000;
    m_undoStack.setUndoLimit(undoLimit);
    m_character = Character::roll(m_random);
    m_state = {m_roster.characters(), m_bin.characters(), {}, m_character};
    m_lastId = context.settings()->value(lastCharacterKey).toString();
    select(m_lastId);
}

Rules CharacterDocument::rulesOf(Edition edition) const
{
    Character blank;
    blank.setEdition(edition);
    return rulesFor(blank, QLocale(), m_library.packs());
}

Sheet CharacterDocument::sheetOf(const Character &character) const
{
    return deriveSheet(character, rulesFor(character, QLocale(), m_library.packs()));
}

void CharacterDocument::edit(const QString &text, const Change &change, const QString &mergeKey)
{
    Character character = m_character;
    try {
        change(character);
        if (character.inventory() && character.inventory() == m_character.inventory()) {
            followStartingGear(character, rulesFor(character, QLocale(), m_library.packs()),
                               startingGear(m_character, rules()));
        }
        embedHomebrew(character, rulesFor(character, QLocale(), m_library.packs()));
    } catch (const Error &error) {
        // Puts back the widget that asked for it.
        emit changed();
        emit refused(error.message());
        return;
    }
    State state = m_state;
    if (state.currentId.isEmpty() && Roster::isWorthKeeping(character)) {
        state.currentId = Roster::newId();
        state.passingRoll = Character::roll(m_random);
    }
    character.setId(state.currentId);
    (state.currentId.isEmpty() ? state.passingRoll : state.roster[state.currentId]) = character;
    push(text, state, mergeKey);
}

void CharacterDocument::editScores(const QString &text, const std::function<void(Scores &)> &change,
                                   const QString &mergeKey)
{
    const auto changeScores = [&change](Character &character) {
        Scores scores = character.scores();
        change(scores);
        character.setScores(scores);
    };
    edit(text, changeScores, mergeKey);
}

void CharacterDocument::editInventory(const QString &text, const std::function<void(Inventory &)> &change,
                                      const QString &mergeKey)
{
    const auto changeInventory = [&](Character &character) {
        Inventory inventory = m_sheet.inventory;
        change(inventory);
        character.setInventory(inventory);
    };
    edit(text, changeInventory, mergeKey);
}

void CharacterDocument::reroll()
{
    editScores(tr("Re-roll"), [this](Scores &scores) {
        scores = Scores::rolled(m_random, scores.hasDice() ? scores.method() : ScoreMethod::Rolled);
    });
    m_justRerolled = true;
    emit scoresRolled();
}

bool CharacterDocument::rerollNeedsConsent() const
{
    return !m_state.currentId.isEmpty() && !m_justRerolled;
}

void CharacterDocument::rollNew()
{
    Character character = Character::roll(m_random);
    character.setEdition(m_character.edition());
    push(tr("New character"), {m_state.roster, m_state.bin, {}, character});
    emit scoresRolled();
}

void CharacterDocument::select(const QString &id)
{
    apply({m_state.roster, m_state.bin, m_state.roster.contains(id) ? id : QString(), m_state.passingRoll});
}

void CharacterDocument::add(const QString &text, const QList<Character> &characters)
{
    State state = m_state;
    // NOLINTNEXTLINE(modernize-loop-convert): views::reverse does not compile with every supported library.
    for (auto character = characters.rbegin(); character != characters.rend(); ++character) {
        state.add(*character);
    }
    if (state.roster.size() == m_state.roster.size()) {
        apply(state);
    } else {
        push(text, state);
    }
}

void CharacterDocument::duplicate()
{
    State state = m_state;
    const Character copy = Roster::copyOf(m_character);
    state.currentId = copy.id();
    state.roster.insert(copy.id(), copy);
    push(tr("Duplicate character"), state);
}

void CharacterDocument::editRoster(const QString &text, const std::function<void(RosterState &)> &change)
{
    State state = m_state;
    change(state);
    push(text, state);
}

QJsonObject CharacterDocument::unsaved() const
{
    QJsonArray party;
    std::ranges::transform(m_draftParty, std::back_inserter(party), characterToJson);
    return {{u"current"_s, m_state.currentId}, {u"roll"_s, characterToJson(m_state.passingRoll)}, {u"party"_s, party}};
}

void CharacterDocument::restoreUnsaved(const QJsonObject &json)
{
    m_state.passingRoll = characterFromJson(json["roll"_L1].toObject(), {});
    m_draftParty.clear();
    for (const auto &member : json["party"_L1].toArray()) {
        m_draftParty.append(characterFromJson(member.toObject(), {}));
    }
    select(json["current"_L1].toString());
}

void CharacterDocument::editLibrary(const std::function<void(HomebrewLibrary &)> &change)
{
    const QList<RulePack> before = m_library.packs();
    change(m_library);
    // One that came with another version of an entry, as from a player to a game master, keeps its own.
    const auto update = [&](Character &character) {
        if (!character.homebrew().isEmpty() && embeddingLibrary(character, before) == character) {
            character = embeddingLibrary(character, m_library.packs());
        }
    };
    State state = m_state;
    std::ranges::for_each(state.roster, update);
    update(state.passingRoll);
    push(tr("Update homebrew on the sheets"), state);
}

void CharacterDocument::requestRoll(const QString &label, const QString &expression)
{
    requestRoll({{label, expression}, m_character.details().name});
}

void CharacterDocument::requestRoll(const QString &label, const Number &bonus, std::optional<D20> forced)
{
    requestRoll(requestFor({m_character, m_sheet, m_rules}, label, bonus, forced));
}

void CharacterDocument::synchronise()
{
    const QStringList problemsBefore = m_roster.problems();
    const Roster::Merge merged = m_roster.merge(m_state.roster);
    const Characters mergedBin = m_bin.merge(m_state.bin).characters;
    const bool rosterChanged = merged.characters != m_state.roster || mergedBin != m_state.bin;
    if (!rosterChanged && m_saveProblem.isEmpty() && m_roster.problems() == problemsBefore) {
        return;
    }
    const QString id = merged.copies.value(m_state.currentId, m_state.currentId);
    apply({merged.characters, mergedBin, merged.characters.contains(id) ? id : QString(), m_state.passingRoll});
    if (rosterChanged) {
        // Each step holds a whole roster, and would take back the other window's work with it.
        m_undoStack.clear();
        emit statusMessage(merged.copies.isEmpty()
                               ? tr("The roster now shows the changes made outside this window.")
                               : tr("Both versions are in your roster: this window’s is the copy."));
    }
}

QStringList CharacterDocument::unreadFiles() const
{
    return m_roster.problems() + m_bin.problems() + m_library.problems();
}

void CharacterDocument::push(const QString &text, const State &state, const QString &mergeKey)
{
    if (state == m_state) {
        apply(state);
    } else {
        m_undoStack.push(new Step(*this, text, state, mergeKey));
    }
}

void CharacterDocument::apply(const State &state)
{
    m_state = state;
    m_justRerolled = false;
    m_character = state.current();
    m_rules = rulesFor(m_character, QLocale(), m_library.packs());
    m_sheet = deriveSheet(m_character, m_rules);
    store();
    emit changed();
}

void CharacterDocument::store()
{
    try {
        // Nothing leaves one folder until it is safe in the other.
        m_bin.write(m_state.bin);
        m_roster.store(m_state.roster);
        m_bin.store(m_state.bin);
        m_saveProblem.clear();
    } catch (const Error &error) {
        m_saveProblem = error.message();
    }
    if (!m_state.currentId.isEmpty() && m_state.currentId != m_lastId) {
        m_lastId = m_state.currentId;
        m_context.settings()->setValue(lastCharacterKey, m_lastId);
    }
}

} // namespace gamenight::character
