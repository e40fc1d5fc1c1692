#include "character/model/engine/gatherer.h"

#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

// Homebrew feats can grant each other without end.
constexpr int maxGainDepth = 12;
constexpr qsizetype maxGained = 600;
constexpr qsizetype maxQuestions = 200;

bool isOnlyForStartingClass(const Effect &effect)
{
    const auto *grant = std::get_if<Grant>(&effect.what);
    const auto *rule = std::get_if<ChoiceRule>(&effect.what);
    return effect.level == 1 &&
           (std::holds_alternative<Gear>(effect.what) ||
            (grant != nullptr && grant->kind == Grant::Kind::Proficiency) ||
            (rule != nullptr && (rule->kind == ChoiceKind::Proficiency || rule->kind == ChoiceKind::Equipment)));
}

} // namespace

void Gatherer::appendOnce(QStringList &list, const QString &id)
{
    if (!list.contains(id)) {
        list.append(id);
    }
}

Gatherer::Gatherer(Build &build)
    : m_build(build)
{
}

qsizetype Gatherer::gainRoot(const Entry &entry, Section section, int serial)
{
    const qsizetype index = m_build.gained.size();
    // What an item or the game master gives comes on top of all that was gained by level.
    const int gainedAt = section == Section::Items || section == Section::Extras ? maxLevel + 1 : 1;
    const int level = m_build.character.level();
    m_build.casters.append({.entry = &entry, .level = level});
    gain({.entry = &entry,
          .root = &entry,
          .key = entry.path,
          .place = {.section = section, .level = gainedAt, .anchor = ++m_lastAnchor},
          .level = level,
          .caster = m_build.casters.size() - 1,
          .serial = serial});
    return index;
}

void Gatherer::gainClass(const Entry &entry, int level)
{
    const auto classIndex = static_cast<int>(m_build.classes.size());
    m_build.classes.append({&entry, level});
    m_build.casters.append({.entry = &entry, .level = level});
    gain({.entry = &entry,
          .root = &entry,
          .key = entry.path,
          .place = {.section = Section::Class, .classIndex = classIndex, .anchor = ++m_lastAnchor},
          .level = level,
          .caster = m_build.casters.size() - 1});
}

void Gatherer::ask(Question question)
{
    if ((question.optional && question.rule.kind != ChoiceKind::Beast) || m_asked++ < maxQuestions) {
        m_questions.append(std::move(question));
    }
}

void Gatherer::gain(Gained gained)
{
    if (gained.depth > maxGainDepth || (gained.depth > 0 && m_build.gained.size() >= maxGained)) {
        return;
    }
    const Entry &entry = *gained.entry;
    if (entry.kind == EntryKind::Feat) {
        gained.caster = m_build.casters.size();
        m_build.casters.append({.entry = &entry, .level = gained.level});
    }
    if (!m_build.held.contains(entry.path)) {
        for (const QString &text : entry.unknownReferences) {
            m_build.unknownReferences.append({entry.name, text});
        }
    }
    const qsizetype index = m_build.gained.size();
    m_build.gained.append(gained);
    m_build.held.insert(entry.kind == EntryKind::Feature ? "features/"_L1 + entry.id : entry.path);
    if (entry.kind == EntryKind::Class && gained.place.classIndex > 0) {
        applyAsLaterClass(index);
    } else {
        for (const Effect &effect : entry.mechanics->effects) {
            applyEffect(effect, index);
        }
    }
    gainFeatures(gained);
}

void Gatherer::applyEffect(const Effect &effect, qsizetype owner)
{
    const Gained &gained = m_build.gained[owner];
    if (effect.level <= gained.level) {
        Place place = gained.place;
        // A feat's levels are the character's, even where a class gave it.
        if (place.section != Section::Class || gained.level == m_build.classes.at(place.classIndex).level) {
            place.level = std::max(place.level, effect.level);
        }
        std::visit([&](const auto &what) { apply(what, owner, place); }, effect.what);
    }
}

void Gatherer::applyAsLaterClass(qsizetype owner)
{
    const Mechanics &mechanics = *m_build.gained[owner].entry->mechanics;
    for (const Effect &effect : mechanics.effects) {
        const auto *grant = std::get_if<Grant>(&effect.what);
        if (!isOnlyForStartingClass(effect)) {
            applyEffect(effect, owner);
        } else if (grant != nullptr && !mechanics.multiclass) {
            // A class that does not say gives what those of the books commonly do.
            for (const QString &id : grant->ids) {
                if (id.startsWith("weapon."_L1) || (id.startsWith("armor."_L1) && id != "armor.heavy"_L1)) {
                    appendOnce(m_build.proficiencies, id);
                }
            }
        }
    }
    if (mechanics.multiclass) {
        for (const Effect &effect : mechanics.multiclass->effects) {
            applyEffect(effect, owner);
        }
    }
}

void Gatherer::gainFeatures(const Gained &owner)
{
    for (const Entry &feature : owner.entry->mechanics->features) {
        const QList<int> &levels = feature.mechanics->levels;
        if (feature.mechanics->sharing == Sharing::First && m_build.held.contains("features/"_L1 + feature.id)) {
            continue;
        }
        for (const int level : levels) {
            if (level > owner.level) {
                break;
            }
            Gained gained = owner;
            gained.entry = &feature;
            gained.key += u'/' + feature.id + (levels.size() > 1 ? u'@' + QString::number(level) : QString());
            gained.place.level = std::max(owner.place.level, level);
            gained.place.anchor = owner.entry == owner.root ? ++m_lastAnchor : owner.place.anchor;
            ++gained.depth;
            gain(gained);
        }
    }
}

void Gatherer::gainEntry(EntryKind kind, const QString &id, qsizetype giver, const QString &key, Place place)
{
    const Entry *entry = m_build.rules.find(kind, id);
    if (entry == nullptr || (!entry->mechanics->repeatable && m_build.held.contains(entry->path))) {
        return;
    }
    const Gained from = m_build.gained[giver];
    gain({.entry = entry,
          .root = kind == EntryKind::Subclass ? entry : from.root,
          .key = key,
          .place = place,
          .level = kind == EntryKind::Feat ? m_build.character.level() : from.level,
          .caster = from.caster,
          .depth = from.depth + 1,
          .serial = from.serial});
}

void Gatherer::gainSpell(const QString &id, std::optional<SpellStatus> status, FreeCasting free, qsizetype owner)
{
    const Spell *spell = m_build.rules.findSpell(id);
    if (spell == nullptr) {
        return;
    }
    if (!m_build.spellPlaces.contains(id)) {
        m_build.spellPlaces.insert(id, m_build.spells.size());
        m_build.spells.append({.spell = spell, .status = SpellStatus::InBook, .owner = owner});
        m_build.held.insert("spells/"_L1 + id);
    }
    KnownSpell *known = &m_build.spells[m_build.spellPlaces.value(id)];
    if (free != FreeCasting::No && spell->level > 0 && known->free != FreeCasting::AtWill) {
        known->free = free;
        known->freeBy = owner;
    }
    if (!status) {
        known->tags.append(m_build.gained[owner].entry->id);
    } else if (status == SpellStatus::InBook) {
        known->inBook = true;
    } else if (known->status == SpellStatus::InBook) {
        known->status = spell->level == 0 ? SpellStatus::Known : *status;
        known->owner = owner;
    }
}

void Gatherer::gainGear(const Gear &gear, qsizetype owner, const QString &key, Place place)
{
    for (const GearLine &line : gear.lines) {
        if (!line.isGroup && place.section == Section::Items && m_build.character.inventory()) {
            // An inventory that the player has edited stands in place of all that the rules give.
            continue;
        }
        if (line.coin) {
            m_build.inventory.addCoins(*line.coin, line.quantity);
        } else if (line.isGroup) {
            ChoiceRule rule;
            rule.kind = ChoiceKind::Item;
            rule.count = Formula(line.quantity);
            rule.from = {line.id};
            ask({.rule = rule, .key = key + u'/' + line.id, .owner = owner, .place = place});
        } else {
            m_build.inventory.add({.id = line.id, .quantity = line.quantity});
        }
    }
}

void Gatherer::addIncrease(Ability ability, int amount, int cap, qsizetype owner)
{
    const Gained &gained = m_build.gained[owner];
    QList<Increase> &increases = m_build.increases;
    const int level = m_build.characterLevelAt(gained.place);
    const auto later = std::ranges::upper_bound(increases, level, {}, &Increase::level);
    increases.insert(later, {ability, amount, cap, level, gained.entry->name});
}

void Gatherer::apply(const Modifier &modifier, qsizetype owner, Place)
{
    if (const std::optional<Ability> ability = abilityFromId(modifier.target);
        ability && !modifier.isBase && modifier.condition.alternatives.isEmpty()) {
        addIncrease(*ability, modifier.value.value({.modifiers = {}, .level = m_build.gained[owner].level}),
                    modifier.cap, owner);
    } else {
        m_build.modifiers[modifier.target].append({&modifier, owner});
    }
}

void Gatherer::apply(const Grant &grant, qsizetype owner, Place place)
{
    for (const QString &id : grant.ids) {
        switch (grant.kind) {
        case Grant::Kind::Expertise:
            appendOnce(m_build.expertise, id);
            [[fallthrough]];
        case Grant::Kind::Proficiency:
            appendOnce(m_build.proficiencies, id);
            break;
        case Grant::Kind::Resistance:
            appendOnce(m_build.resistances, id);
            break;
        case Grant::Kind::Immunity:
            appendOnce(m_build.immunities, id);
            break;
        case Grant::Kind::Spells:
            gainSpell(id, SpellStatus::Granted, grant.free, owner);
            if (grant.freeLevel > 0 && m_build.spellPlaces.contains(id)) {
                m_build.spells[m_build.spellPlaces.value(id)].freeLevel = grant.freeLevel;
            }
            break;
        case Grant::Kind::SpellList:
            m_build.casters[m_build.gained[owner].caster].widerList.append(id);
            break;
        case Grant::Kind::Feat:
        case Grant::Kind::Attack:
            gainEntry(grant.kind == Grant::Kind::Feat ? EntryKind::Feat : EntryKind::Attack, id, owner,
                      m_build.gained[owner].key + u'/' + id, place);
            break;
        case Grant::Kind::Size:
            m_build.size = id;
            break;
        }
    }
}

void Gatherer::apply(const Gear &gear, qsizetype owner, Place place)
{
    gainGear(gear, owner, m_build.gained[owner].key + "/gear"_L1, place);
}

void Gatherer::apply(const Spellcasting &spellcasting, qsizetype owner, Place)
{
    Caster &caster = m_build.casters[m_build.gained[owner].caster];
    caster.ability = spellcasting.ability;
    if (spellcasting.progression != SlotProgression::None) {
        caster.progression = spellcasting.progression;
    }
}

void Gatherer::apply(const WeaponRule &rule, qsizetype owner, Place)
{
    m_build.weaponRules.append({&rule, owner});
}

void Gatherer::apply(const FigureChange &change, qsizetype owner, Place)
{
    m_build.figureChanges.append({&change, owner});
}

void Gatherer::apply(const ChoiceRule &rule, qsizetype owner, Place place)
{
    const Gained &gained = m_build.gained[owner];
    if (gained.entry == gained.root) {
        place.anchor = ++m_lastAnchor;
    }
    ask({.rule = rule,
         .key = gained.key + u'/' + rule.id,
         .owner = owner,
         .place = place,
         .optional = rule.kind == ChoiceKind::Beast});
}

} // namespace gamenight::character
