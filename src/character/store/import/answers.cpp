#include "character/store/import/answers.h"

#include "character/model/engine/resolver.h"
#include "character/store/import/known_names.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

class Answerer
{
public:
    explicit Answerer(Wishes wishes)
        : m_wishes(std::move(wishes))
    {
    }

    /// At first a choice takes only what the file credits to the same part of the character, so that it leaves the
    /// others theirs.
    void loosen() { m_strict = false; }

    QString pick(const Build &build, const Question &question, const Choice &choice)
    {
        const Gained &owner = build.gained[question.owner];
        const Section section = question.place.section;
        if (choice.remaining() <= 0) {
            return {};
        }
        switch (choice.kind) {
        case ChoiceKind::Subclass:
            return firstAccepted(choice, m_wishes.subclasses);
        case ChoiceKind::Feat:
            return feat(choice, section);
        case ChoiceKind::Ability:
            return take(choice, m_wishes.increases[owner.entry->kind == EntryKind::Feat ? Section::Class : section]);
        case ChoiceKind::Proficiency:
        case ChoiceKind::Language:
            return proficiency(choice, section);
        case ChoiceKind::Expertise:
            return firstAccepted(choice, m_wishes.expertise);
        case ChoiceKind::Option:
            return hinted(choice, section, optionKey);
        case ChoiceKind::Mastery:
            return hinted(choice, section, [](const QString &id) -> QString { return "mastery."_L1 + id; });
        case ChoiceKind::CastingAbility:
            return hinted(choice, section, [](const QString &id) -> QString { return "casting."_L1 + id; });
        case ChoiceKind::Spell:
            return spell(choice, question, owner.entry->id == "spellcasting"_L1,
                         owner.place.section == Section::Class ? build.classes.value(owner.place.classIndex).entry
                                                               : nullptr);
        case ChoiceKind::Equipment:
        case ChoiceKind::Item:
            // The file's inventory stands in place of the starting gear, whichever that was.
            return hinted(choice, section, {});
        default:
            return {};
        }
    }

private:
    static QString firstAccepted(const Choice &choice, const QStringList &ids)
    {
        const auto found = std::ranges::find_if(ids, [&](const QString &id) { return choice.accepts(id); });
        return found == ids.end() ? QString() : *found;
    }

    static QString take(const Choice &choice, QStringList &pool)
    {
        const QString id = firstAccepted(choice, pool);
        pool.removeOne(id);
        return id;
    }

    QString feat(const Choice &choice, Section section)
    {
        const QString id = take(choice, m_wishes.feats[section]);
        if (!id.isEmpty()) {
            return id;
        }
        if (m_wishes.increases.value(Section::Class).size() >= 2 && choice.accepts(u"ability-score-improvement"_s)) {
            return u"ability-score-improvement"_s;
        }
        return m_strict ? QString() : take(choice, m_wishes.feats[Section::Extras]);
    }

    [[nodiscard]] QString proficiency(const Choice &choice, Section section) const
    {
        QStringList ids = m_wishes.proficiencies;
        if (m_strict) {
            ids.removeIf([&](const QString &id) { return !m_wishes.hints.value(section).contains(id); });
        }
        return firstAccepted(choice, ids);
    }

    /// With no way to key them, the first option that can be had.
    [[nodiscard]] QString hinted(const Choice &choice, Section section,
                                 const std::function<QString(const QString &)> &keyOf) const
    {
        const QList<QStringList> lists =
            m_strict ? QList<QStringList>{m_wishes.hints.value(section)} : m_wishes.hints.values();
        for (const ChoiceOption &option : choice.options) {
            const QString key = keyOf ? keyOf(option.id) : QString();
            const bool named =
                !keyOf || std::ranges::any_of(lists, [&](const QStringList &hints) { return hints.contains(key); });
            if (named && !choice.picks.contains(option.id) && choice.accepts(option.id)) {
                return option.id;
            }
        }
        return {};
    }

    [[nodiscard]] QString spell(const Choice &choice, const Question &question, bool isClassList,
                                const Entry *ofClass) const
    {
        const SpellFilter &filter = question.rule.spells;
        QStringList fitting;
        for (const WishedSpell &wish : m_wishes.spells) {
            const bool ownClass = wish.classId.isEmpty() || (ofClass != nullptr && wish.classId == ofClass->id);
            const bool sameSource = ofClass != nullptr ? ownClass && !wish.granted : wish.granted;
            if ((sameSource ||
                 (!m_strict && !isClassList && !(wish.granted && filter.status == SpellStatus::InBook))) &&
                (wish.ready || filter.status != SpellStatus::Prepared) && choice.accepts(wish.id)) {
                fitting << wish.id;
            }
        }
        // Which spell a feature improves is not in the file.
        return filter.status || fitting.size() == 1 ? fitting.value(0) : QString();
    }

    Wishes m_wishes;
    bool m_strict = true;
};

} // namespace

void Wishes::learnFrom(const ForeignEntry &entry, Section section)
{
    entry.visit([&](const ForeignEntry &part) {
        hints[section] << part.hints << optionKeys(part.name);
        for (const QJsonValue effect : part.effects) {
            hints[section] << effect["proficiency"_L1].toString() << effect["resistance"_L1].toString();
            if (const QString ability = effect["bonus"_L1].toString(); abilityFromId(ability)) {
                increases[section] << QStringList(std::clamp(effect["value"_L1].toInt(), 0, Scores::highest), ability);
            }
        }
    });
}

void answerChoices(Character &character, const Rules &rules, Wishes wishes)
{
    // A spellbook that is too small keeps the spells that are ready.
    std::ranges::stable_sort(wishes.spells, std::greater(), &WishedSpell::ready);
    Answerer answerer(std::move(wishes));
    for (int round = 0; round < 2; ++round) {
        const Build build =
            resolve(character, rules, [&](const Build &soFar, const Question &question, const Choice &choice) {
                return answerer.pick(soFar, question, choice);
            });
        for (const Choice &choice : build.choices) {
            if (choice.kind != ChoiceKind::Class && !choice.picks.isEmpty()) {
                character.choose(choice.key, choice.picks);
            }
        }
        answerer.loosen();
    }
}

} // namespace gamenight::character
