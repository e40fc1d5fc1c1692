#pragma once

#include "character/model/engine/offers.h"

namespace gamenight::character {

/// Adds entries and their effects to a Build, and keeps the questions that they raise.
class Gatherer
{
public:
    explicit Gatherer(Build &build);

    /// A species, background or item: what nothing else brought. Returns its index in Build::gained.
    qsizetype gainRoot(const Entry &entry, Section section, int serial = 0);
    /// The first is the starting class, and a later one gives less.
    void gainClass(const Entry &entry, int level);
    /// What the answer to a question brings.
    void gainPicks(const Question &question, const QStringList &picks);

    void ask(Question question);
    [[nodiscard]] QList<Question> &questions() { return m_questions; }

private:
    static void appendOnce(QStringList &list, const QString &id);

    void gain(Gained gained);
    void applyEffect(const Effect &effect, qsizetype owner);
    void applyAsLaterClass(qsizetype owner);
    void gainFeatures(const Gained &owner);
    void gainEntry(EntryKind kind, const QString &id, qsizetype giver, const QString &key, Place place);
    void gainPick(const Question &question, const QString &pick, const QString &key);
    void gainSpell(const QString &id, std::optional<SpellStatus> status, FreeCasting free, qsizetype owner);
    void gainGear(const Gear &gear, qsizetype owner, const QString &key, Place place);
    void addIncrease(Ability ability, int amount, int cap, qsizetype owner);

    void apply(const Modifier &modifier, qsizetype owner, Place place);
    void apply(const Grant &grant, qsizetype owner, Place place);
    void apply(const Gear &gear, qsizetype owner, Place place);
    void apply(const Spellcasting &spellcasting, qsizetype owner, Place place);
    void apply(const WeaponRule &rule, qsizetype owner, Place place);
    void apply(const FigureChange &change, qsizetype owner, Place place);
    void apply(const ChoiceRule &rule, qsizetype owner, Place place);

    Build &m_build;
    QList<Question> m_questions;
    int m_asked = 0;
    int m_lastAnchor = 0;
};

} // namespace gamenight::character
