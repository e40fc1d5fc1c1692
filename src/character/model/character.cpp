#include "character/model/character.h"

#include "character/model/homebrew.h"
#include "character/model/sheet.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

constexpr std::array englishAlignments{
    QT_TRANSLATE_NOOP("Alignment", "Lawful Good"),  QT_TRANSLATE_NOOP("Alignment", "Neutral Good"),
    QT_TRANSLATE_NOOP("Alignment", "Chaotic Good"), QT_TRANSLATE_NOOP("Alignment", "Lawful Neutral"),
    QT_TRANSLATE_NOOP("Alignment", "Neutral"),      QT_TRANSLATE_NOOP("Alignment", "Chaotic Neutral"),
    QT_TRANSLATE_NOOP("Alignment", "Lawful Evil"),  QT_TRANSLATE_NOOP("Alignment", "Neutral Evil"),
    QT_TRANSLATE_NOOP("Alignment", "Chaotic Evil")};

QStringList noneOrOne(const QString &id)
{
    return id.isEmpty() ? QStringList() : QStringList(id);
}

} // namespace

QStringList alignmentIds()
{
    QStringList ids;
    for (const char *name : englishAlignments) {
        ids.append(QString::fromLatin1(name).toLower().replace(u' ', u'-'));
    }
    return ids;
}

QString alignmentName(const QString &id)
{
    const qsizetype index = alignmentIds().indexOf(id);
    return index < 0 ? QString()
                     : QCoreApplication::translate("Alignment", englishAlignments.at(static_cast<std::size_t>(index)));
}

Character::Character(const Scores &scores)
    : m_scores(scores)
{
}

Character Character::roll(Random &random)
{
    return Character(Scores::rolled(random));
}

int Character::score(Ability ability) const
{
    return isOnlyScores() ? m_scores.value(ability)
                          : deriveSheet(*this, rulesFor(*this, QLocale::c())).abilities[ability].score.value;
}

int Character::modifier(Ability ability) const
{
    return isOnlyScores() ? abilityModifier(m_scores.value(ability))
                          : deriveSheet(*this, rulesFor(*this, QLocale::c())).abilities[ability].modifier.value;
}

int Character::hitPoints() const
{
    return isOnlyScores() ? classlessHitPoints + modifier(Ability::Constitution)
                          : deriveSheet(*this, rulesFor(*this, QLocale::c())).hitPoints.value;
}

void Character::setLevels(const QStringList &classIds)
{
    if (classIds.size() > maxLevel) {
        throw Error(tr("A level is from 1 to 20, not %1.").arg(classIds.size()));
    }
    if (classIds.contains(QString())) {
        throw Error(tr("Choose a class first."));
    }
    const Character before = *this;
    m_levels = classIds;
    for (const int rolledAt : before.m_hitPointRolls.keys()) {
        if (classAt(rolledAt) != before.classAt(rolledAt)) {
            m_hitPointRolls.remove(rolledAt);
        }
    }
}

void Character::addLevel(const QString &classId, std::optional<int> roll)
{
    Character higher = *this;
    higher.setLevels(m_levels + QStringList(classId));
    if (higher.level() > 1) {
        higher.setHitPointRoll(higher.level(), roll);
    }
    *this = higher;
}

QList<ClassLevels> Character::classes() const
{
    QStringList ids = m_levels;
    ids.removeDuplicates();
    QList<ClassLevels> taken;
    for (const QString &id : std::as_const(ids)) {
        taken.append({id, static_cast<int>(m_levels.count(id))});
    }
    for (const auto &[rolledAt, roll] : m_hitPointRolls.asKeyValueRange()) {
        taken[ids.indexOf(classAt(rolledAt))].hitPointRolls.insert(rolledAt, roll);
    }
    return taken;
}

void Character::setClass(const QString &id)
{
    QStringList changed = m_levels.isEmpty() ? QStringList(id) : m_levels;
    std::ranges::replace(changed, classId(), id);
    setLevels(id.isEmpty() ? QStringList() : changed);
}

int Character::level() const
{
    return std::max(static_cast<int>(m_levels.size()), 1);
}

void Character::setLevel(int level)
{
    if (level < 1 || level > maxLevel) {
        throw Error(tr("A level is from 1 to 20, not %1.").arg(level));
    }
    if (level != this->level()) {
        requireClass();
        QStringList changed = m_levels;
        changed.resize(level, m_levels.constLast());
        setLevels(changed);
    }
}

void Character::setHitPointRoll(int level, std::optional<int> roll)
{
    if (level < 2 || level > maxLevel) {
        throw Error(tr("Hit points are rolled at levels 2 to 20, not %1.").arg(level));
    }
    requireClass();
    if (!roll) {
        m_hitPointRolls.remove(level);
        return;
    }
    if (*roll < 1 || *roll > maxHitDie) {
        throw Error(tr("No hit die shows %1.").arg(*roll));
    }
    m_hitPointRolls.insert(level, *roll);
}

QString Character::speciesId() const
{
    return picks(choiceKey::species).value(0);
}

void Character::setSpecies(const QString &id)
{
    choose(choiceKey::species, {id});
}

QString Character::backgroundId() const
{
    return picks(choiceKey::background).value(0);
}

void Character::setBackground(const QString &id)
{
    choose(choiceKey::background, {id});
}

void Character::choose(const QString &key, const QStringList &picks)
{
    QStringList ids = picks;
    ids.removeAll(QString());
    if (key == choiceKey::characterClass) {
        setClass(ids.value(0));
    } else if (ids.isEmpty()) {
        m_choices.remove(key);
    } else {
        m_choices.insert(key, ids);
    }
}

QStringList Character::picks(const QString &key) const
{
    return key == choiceKey::characterClass ? noneOrOne(classId()) : m_choices.value(key);
}

void Character::setOverride(const QString &key, std::optional<int> value)
{
    if (!value) {
        m_overrides.remove(key);
        return;
    }
    if (*value < -maxOverride || *value > maxOverride) {
        throw Error(tr("A number on the sheet is from -%1 to %1, not %2.").arg(maxOverride).arg(*value));
    }
    m_overrides.insert(key, *value);
}

void Character::setInventory(const std::optional<Inventory> &inventory)
{
    m_inventory = inventory;
    if (m_inventory) {
        m_inventory->giveSerials();
    }
}

// Then the founding rules say everything, and no rules file need be read.
bool Character::isOnlyScores() const
{
    return m_levels.isEmpty() && m_choices.isEmpty() && m_overrides.isEmpty() && !m_inventory;
}

void Character::requireClass() const
{
    if (m_levels.isEmpty()) {
        throw Error(tr("Choose a class first."));
    }
}

// Above its level, the class that it would go on in.
QString Character::classAt(int level) const
{
    return m_levels.value(std::min<qsizetype>(level, m_levels.size()) - 1);
}

} // namespace gamenight::character
