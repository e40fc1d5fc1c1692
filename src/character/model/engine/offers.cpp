#include "character/model/engine/offers.h"

#include "character/model/engine/choice_title.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

class Offer
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Offer)

public:
    Offer(const Build &build, const Question &question, const QStringList &stored)
        : m_build(build)
        , m_question(question)
        , m_rule(question.rule)
        , m_owner(build.gained[question.owner])
        , m_stored(stored)
    {
    }

    [[nodiscard]] Choice choice() const
    {
        Choice result{.key = m_question.key,
                      .kind = m_rule.kind,
                      .title = choiceTitle(m_rule),
                      .source = source(),
                      .count = count(),
                      .optional = m_question.optional,
                      .options = options(),
                      .picks = {}};
        if (m_rule.kind == ChoiceKind::Weapon || (m_owner.entry->kind == EntryKind::Feature && namedByFeature())) {
            result.title = m_owner.entry->name;
        } else if (m_owner.entry != m_owner.root) {
            //: A feature or feat, then where it comes from: "Skilled (Human)".
            result.source = tr("%1 (%2)").arg(m_owner.entry->name, result.source);
        }
        return result;
    }

private:
    [[nodiscard]] bool namedByFeature() const
    {
        return m_rule.kind == ChoiceKind::Option || m_rule.kind == ChoiceKind::Feat ||
               m_rule.kind == ChoiceKind::Subclass || m_owner.entry->name == choiceTitle(m_rule);
    }

    [[nodiscard]] QString source() const
    {
        //: A class and a level: "Fighter 4".
        return m_question.place.level > 1 && m_question.place.level <= maxLevel
                   ? tr("%1 %2").arg(m_owner.root->name, QString::number(m_question.place.level))
                   : m_owner.root->name;
    }

    [[nodiscard]] int count() const
    {
        constexpr int mostPicks = 200;
        return std::clamp(m_build.valueOf(m_rule.count, m_owner.level), 0, mostPicks);
    }

    [[nodiscard]] QList<ChoiceOption> options() const
    {
        switch (m_rule.kind) {
        case ChoiceKind::Subclass:
            return entries(EntryKind::Subclass, {m_owner.root->id});
        case ChoiceKind::Option:
            return entries(EntryKind::Option, m_rule.from);
        case ChoiceKind::Feat:
            return entries(EntryKind::Feat, featGroups());
        case ChoiceKind::Attack:
            return entries(EntryKind::Attack, m_rule.from);
        case ChoiceKind::Ability:
        case ChoiceKind::CastingAbility:
            return abilities();
        case ChoiceKind::Proficiency:
        case ChoiceKind::Language:
        case ChoiceKind::Expertise:
            return proficiencies();
        case ChoiceKind::Equipment:
            return bundles();
        case ChoiceKind::Item:
        case ChoiceKind::Mastery:
        case ChoiceKind::Weapon:
            return items();
        case ChoiceKind::Spell:
            return spellOptions(m_build, m_question);
        case ChoiceKind::Beast:
            return beastOptions(m_build, m_question);
        default:
            return {};
        }
    }

    // A character of several classes can be of level 19 when one of them offers an ordinary feat.
    [[nodiscard]] QStringList featGroups() const
    {
        constexpr int epicLevel = 19;
        const bool isEpic =
            m_rule.from.contains("general"_L1) && m_build.characterLevelAt(m_question.place) >= epicLevel;
        return isEpic ? m_rule.from + QStringList(u"epic-boon"_s) : m_rule.from;
    }

    static bool isAmong(const Entry &entry, const QStringList &groups)
    {
        return groups.isEmpty() ||
               std::ranges::any_of(groups, [&entry](const QString &group) { return belongsTo(entry, group); });
    }

    [[nodiscard]] QList<ChoiceOption> entries(EntryKind kind, const QStringList &groups) const
    {
        constexpr int mostRepeats = 3;
        QList<ChoiceOption> result;
        for (const Entry *entry : m_build.rules.all(kind)) {
            // A homebrew feat that names no group is offered wherever a feat is.
            if (isAmong(*entry, groups) || (kind == EntryKind::Feat && entry->groups.isEmpty())) {
                result.append({.id = entry->id,
                               .name = entry->name,
                               .summary = entry->summary,
                               .obstacle = obstacle(*entry),
                               .maxPicks = entry->mechanics->repeatable ? std::min(mostRepeats, count()) : 1});
            }
        }
        return result;
    }

    [[nodiscard]] QString obstacle(const Entry &entry) const
    {
        if (!entry.mechanics->repeatable && m_build.held.contains(entry.path)) {
            return alreadyHadText();
        }
        if (m_question.optional) {
            return {};
        }
        const Prerequisite &needed = entry.mechanics->prerequisite;
        // A feat is taken at one level for good, while options are traded as the class rises.
        const int level = entry.kind == EntryKind::Feat ? m_build.characterLevelAt(m_question.place) : m_owner.level;
        if (level < needed.level) {
            return tr("Needs level %1").arg(needed.level);
        }
        if (!needed.entry.isEmpty() && !m_build.held.contains(needed.entry) && !isPickedAlongside(needed.entry)) {
            return tr("Needs %1").arg(prerequisiteName(needed.entry));
        }
        QString scores;
        for (const auto &[ability, least] : needed.scores) {
            if (m_build.scoreAt(ability, entry.kind == EntryKind::Feat ? level : maxLevel) >= least) {
                return {};
            }
            const QString score = abilityName(ability) + u' ' + QString::number(least);
            scores = scores.isEmpty() ? score : tr("%1 or %2").arg(scores, score);
        }
        return scores.isEmpty() ? QString() : tr("Needs %1").arg(scores);
    }

    [[nodiscard]] bool isPickedAlongside(const QString &path) const
    {
        return std::ranges::any_of(m_stored.first(std::min<qsizetype>(count(), m_stored.size())),
                                   [&](const QString &id) {
                                       const Entry *picked = m_build.rules.find(EntryKind::Option, id);
                                       return picked != nullptr && picked->path == path &&
                                              picked->mechanics->prerequisite.level <= m_owner.level;
                                   });
    }

    [[nodiscard]] QString prerequisiteName(const QString &path) const
    {
        const QString id = path.sliced(path.lastIndexOf(u'/') + 1);
        if (const Spell *spell = path.startsWith("spells/"_L1) ? m_build.rules.findSpell(id) : nullptr) {
            return spell->nameText();
        }
        for (const EntryKind kind : {EntryKind::Option, EntryKind::Feat}) {
            if (const Entry *entry = m_build.rules.find(kind, id)) {
                return entry->name;
            }
        }
        return m_build.rules.nameOf(EntryKind::Term, id);
    }

    [[nodiscard]] QList<ChoiceOption> abilities() const
    {
        QList<ChoiceOption> result;
        for (const Ability ability : allAbilities) {
            if (!m_rule.from.isEmpty() && !m_rule.from.contains(abilityId(ability))) {
                continue;
            }
            ChoiceOption option{.id = abilityId(ability), .name = abilityName(ability)};
            if (m_rule.kind == ChoiceKind::Ability) {
                const int room = m_rule.cap - m_build.scoreAt(ability, m_build.characterLevelAt(m_question.place));
                option.maxPicks = std::clamp(room, 1, m_rule.picksPerAbility);
                option.obstacle = room > 0 ? QString() : tr("Cannot rise above %1").arg(m_rule.cap);
            }
            result.append(option);
        }
        return result;
    }

    [[nodiscard]] QStringList proficiencyIds() const
    {
        QStringList ids;
        if (m_rule.kind == ChoiceKind::Language) {
            appendMembers(ids, u"language"_s, EntryKind::Language, m_rule.from);
            return ids;
        }
        for (const QString &token : m_rule.from.isEmpty() ? QStringList{u"skill"_s} : m_rule.from) {
            const QString kind = token.section(u'.', 0, 0);
            const QStringList groups = token.split(u'.').mid(1);
            if (token == "skill"_L1) {
                for (const Skill &skill : allSkills()) {
                    ids.append("skill."_L1 + skill.id);
                }
            } else if (kind == "tool"_L1) {
                appendMembers(ids, kind, EntryKind::Item, groups.isEmpty() ? QStringList{kind} : groups);
            } else if (kind == "language"_L1) {
                appendMembers(ids, kind, EntryKind::Language, groups);
            } else {
                ids.append(token);
            }
        }
        ids.removeDuplicates();
        return ids;
    }

    void appendMembers(QStringList &ids, const QString &prefix, EntryKind kind, const QStringList &groups) const
    {
        for (const Entry *entry : m_build.rules.all(kind)) {
            if (isAmong(*entry, groups)) {
                ids.append(prefix + u'.' + entry->id);
            }
        }
    }

    [[nodiscard]] QList<ChoiceOption> proficiencies() const
    {
        const bool ofExpertise = m_rule.kind == ChoiceKind::Expertise;
        QList<ChoiceOption> result;
        for (const QString &id : proficiencyIds()) {
            ChoiceOption option{.id = id, .name = m_build.proficiencyName(id)};
            if ((ofExpertise ? m_build.expertise : m_build.proficiencies).contains(id)) {
                option.obstacle = alreadyHadText();
            } else if (ofExpertise && !m_build.proficiencies.contains(id)) {
                option.obstacle = tr("Needs proficiency");
            }
            result.append(option);
        }
        return result;
    }

    [[nodiscard]] QString gearName(const GearLine &line) const
    {
        if (line.coin) {
            //: An amount of coin: "15 gp".
            return tr("%1 %2", "coins").arg(QString::number(line.quantity), coinShortName(*line.coin));
        }
        //: A kind of item, of which the player picks one: "Martial weapons (your choice)".
        const QString name = line.isGroup ? tr("%1 (your choice)").arg(m_build.rules.nameOf(EntryKind::Term, line.id))
                                          : m_build.rules.nameOf(EntryKind::Item, line.id);
        return line.quantity == 1 ? name : name + u" ×"_s + QString::number(line.quantity);
    }

    [[nodiscard]] QList<ChoiceOption> bundles() const
    {
        QList<ChoiceOption> result;
        for (const Gear &bundle : m_rule.bundles) {
            QStringList names;
            QString obstacle;
            for (const GearLine &line : bundle.lines) {
                names.append(gearName(line));
                const Entry *item = m_build.rules.find(EntryKind::Item, line.id);
                if (m_rule.needsTraining && item != nullptr && !m_build.isTrainedFor(*item)) {
                    obstacle = tr("Needs proficiency");
                }
            }
            result.append({.id = bundleId(result.size()), .name = names.join(", "_L1), .obstacle = obstacle});
        }
        return result;
    }

    [[nodiscard]] QList<ChoiceOption> items() const
    {
        const bool ofMastery = m_rule.kind == ChoiceKind::Mastery;
        QList<ChoiceOption> result;
        for (const Entry *item : m_build.rules.all(EntryKind::Item)) {
            const std::optional<Weapon> &weapon = item->mechanics->weapon;
            if ((m_rule.kind != ChoiceKind::Item && !weapon) || !item->mechanics->magic.bases.isEmpty() ||
                !isAmong(*item, m_rule.from)) {
                continue;
            }
            if (!ofMastery) {
                result.append({.id = item->id,
                               .name = item->name,
                               .summary = itemSummary(*item),
                               .maxPicks = m_rule.kind == ChoiceKind::Item ? count() : 1});
            } else if (const Entry *mastery = m_build.rules.find(EntryKind::Term, weapon->mastery);
                       mastery != nullptr && m_build.isTrainedFor(*item)) {
                result.append({.id = item->id,
                               .name = tr("%1 (%2)").arg(item->name, mastery->name),
                               .summary = mastery->summary,
                               .obstacle = m_build.masteries.contains(item->id) ? alreadyHadText() : QString()});
            }
        }
        return result;
    }

    [[nodiscard]] QString itemSummary(const Entry &item) const
    {
        const std::optional<Weapon> &weapon = item.mechanics->weapon;
        if (!weapon || !item.summary.isEmpty()) {
            return item.summary;
        }
        QStringList words = m_build.propertyNames(item);
        words.prepend(weapon->dice.at(m_owner.level) + u' ' + m_build.rules.nameOf(EntryKind::Term, weapon->damage));
        return words.join(", "_L1);
    }

    const Build &m_build;
    const Question &m_question;
    const ChoiceRule &m_rule;
    const Gained &m_owner;
    const QStringList &m_stored;
};

} // namespace

Choice offer(const Build &build, const Question &question, const QStringList &stored)
{
    return Offer(build, question, stored).choice();
}

QString bundleId(qsizetype index)
{
    constexpr qsizetype letters = 26;
    return index < letters ? QString(QChar(static_cast<char16_t>(u'a' + index))) : QString::number(index + 1);
}

QString alreadyHadText()
{
    return Offer::tr("You already have this");
}

} // namespace gamenight::character
