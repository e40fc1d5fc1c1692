#include "character/model/schema/effect_reader.h"

#include "character/model/schema/targets.h"
#include "character/model/scores.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

class EffectReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::EffectReader)

public:
    using What = decltype(Effect::what);

    static What read(const JsonNode &node)
    {
        if (node.has("bonus") || node.has("base")) {
            return modifier(node);
        }
        if (node.has("weapons")) {
            return weaponRule(node);
        }
        if (node.has("advantage") || node.has("disadvantage")) {
            return advantage(node);
        }
        if (node.has("trait")) {
            return trait(node);
        }
        if (node.has("figure")) {
            node.allowOnly({"figure", "add", "level", "uses", "points", "per", "short-rest", "dice", "plus", "dc",
                            "amount", "feet", "challenge", "time", "deals"});
            return FigureChange{node["figure"].requiredText(), readFigures(node), node["add"].flag()};
        }
        if (node.has("choose")) {
            return choice(node);
        }
        if (node.has("gear")) {
            node.allowOnly({"gear", "level"});
            return gear(node["gear"]);
        }
        if (node.has("spellcasting")) {
            return spellcasting(node);
        }
        return grant(node);
    }

private:
    static Modifier modifier(const JsonNode &node)
    {
        const bool isBase = node.has("base");
        const char *key = isBase ? "base" : "bonus";
        node.allowOnly({key, "value", "if", "max", "level"});
        const QString target = node[key].requiredText();
        if (!isBonusTarget(target)) {
            node[key].fail(
                tr("“%1” is not a number of the sheet, such as ac, hp, speed, strength or skill.stealth.").arg(target));
        }
        if (!node["value"].exists()) {
            node.fail(tr("A “value” is needed."));
        }
        if (abilityFromId(target) && node.has("if") && (isBase || !asksOnlyWhatIsHad(node["if"]))) {
            node["if"].fail(tr("An ability score cannot depend on a condition."));
        }
        const bool ofAttacks = target == "attack"_L1 || target.endsWith("damage"_L1) || target == "spell-range"_L1 ||
                               target.startsWith("critical"_L1);
        return {.isBase = isBase,
                .target = target,
                .value = Formula::read(node["value"]),
                .condition = condition(node["if"], ofAttacks),
                .cap = node["max"].integer(1, Scores::highest, usualScoreCap)};
    }

    // Any other tag may itself rest on a score.
    static bool asksOnlyWhatIsHad(const JsonNode &node)
    {
        return std::ranges::all_of(node.texts().join(u' ').split(u' ', Qt::SkipEmptyParts),
                                   [](const QString &tag) { return tag.startsWith(hasPrefix); });
    }

    static Modifier advantage(const JsonNode &node)
    {
        static const QStringList rolls{u"initiative"_s, u"attack"_s,     u"spell-attack"_s, u"saves"_s,
                                       u"checks"_s,     u"death-save"_s, u"concentration"_s};
        const bool helps = node.has("advantage");
        const char *key = helps ? "advantage" : "disadvantage";
        node.allowOnly({key, "if", "level"});
        const QString target = node[key].requiredText();
        if (!isBonusTarget(target) || !(rolls.contains(target) || target.contains(u'.'))) {
            node[key].fail(tr("“%1” is not a roll, such as initiative, save.wisdom or skill.stealth.").arg(target));
        }
        return {.target = helps ? advantageTarget(target) : disadvantageTarget(target),
                .value = Formula(1),
                .condition = condition(node["if"], target == "attack"_L1)};
    }

    static Modifier trait(const JsonNode &node)
    {
        node.allowOnly({"trait", "if", "level"});
        // In the order of Trait.
        const int index =
            node["trait"].oneOf({"luck", "reliable", "score-floor", "two-weapons", "full-healing", "any-item",
                                 "flying-forms", "swimming-forms", "special-familiars", "unburdened"});
        return {.target = traitTarget(static_cast<Trait>(index)),
                .value = Formula(1),
                .condition = condition(node["if"], false)};
    }

    // The tags of an attack are the ids and groups of any weapon or spell, so they cannot be checked here.
    static Condition condition(const JsonNode &node, bool ofAttacks)
    {
        static const QStringList known{u"armor"_s,  u"light-armor"_s, u"medium-armor"_s, u"heavy-armor"_s,
                                       u"shield"_s, u"slowed"_s,      u"untrained"_s,    u"small"_s,
                                       u"medium"_s, u"check"_s,       u"save"_s};
        Condition result;
        for (const JsonNode &alternative : node.list()) {
            const QStringList tags = alternative.requiredText().split(u' ', Qt::SkipEmptyParts);
            for (const QString &tag : tags) {
                const QString word = tag.startsWith(u'!') ? tag.mid(1) : tag;
                if (!ofAttacks && !known.contains(word) && !abilityFromId(word.section(u'<', 0, 0)) &&
                    !isProficiency(word) && !word.startsWith(hasPrefix)) {
                    alternative.fail(
                        tr("“%1” is not an ability, a proficiency or one of: %2.").arg(word, known.join(", "_L1)));
                }
            }
            result.alternatives.append(tags);
        }
        return result;
    }

    static bool isProficiency(const QString &id)
    {
        const QString kind = id.section(u'.', 0, 0);
        const QString name = id.section(u'.', 1);
        if (kind == "skill"_L1) {
            return findSkill(name) != nullptr;
        }
        if (kind == "save"_L1) {
            return abilityFromId(name).has_value();
        }
        if (kind == "armor"_L1) {
            return name == "light"_L1 || name == "medium"_L1 || name == "heavy"_L1 || name == "shield"_L1;
        }
        return !name.isEmpty() && (kind == "weapon"_L1 || kind == "tool"_L1 || kind == "language"_L1);
    }

    static void checkProficiencies(const JsonNode &node, bool allowWholeKinds)
    {
        for (const JsonNode &each : node.list()) {
            const QString id = each.requiredText();
            const bool wholeKind = id == "skill"_L1 || id == "tool"_L1 || id == "language"_L1;
            if (!isProficiency(id) && !(allowWholeKinds && wholeKind)) {
                each.fail(tr("“%1” is not a proficiency, such as skill.stealth, save.wisdom, armor.light, "
                             "weapon.martial, tool.lute or language.elvish.")
                              .arg(id));
            }
        }
    }

    static Grant grant(const JsonNode &node)
    {
        // In the order of Grant::Kind.
        const JsonNode::Words keys{"proficiency", "expertise", "resistance", "immunity", "spells",
                                   "spell-list",  "feat",      "attack",     "size"};
        const auto *key = std::ranges::find_if(keys, [&node](const char *word) { return node.has(word); });
        if (key == keys.end()) {
            node.fail(tr("An effect needs one of these keys: %1.")
                          .arg("bonus, base, advantage, disadvantage, trait, figure, proficiency, expertise, "
                               "resistance, immunity, spells, "
                               "spell-list, feat, "
                               "attack, size, gear, spellcasting, weapons, choose"_L1));
        }
        const auto kind = static_cast<Grant::Kind>(key - keys.begin());
        if (kind == Grant::Kind::Spells) {
            node.allowOnly({*key, "free", "free-level", "level"});
        } else {
            node.allowOnly({*key, "level"});
        }
        if (kind == Grant::Kind::Proficiency || kind == Grant::Kind::Expertise) {
            checkProficiencies(node[*key], false);
        }
        return {.kind = kind,
                .ids = node[*key].texts(),
                .free = freeCasting(node["free"]),
                .freeLevel = node["free-level"].integer(1, Spell::maxLevel, 0)};
    }

    static FreeCasting freeCasting(const JsonNode &node)
    {
        return static_cast<FreeCasting>(node.exists() ? 1 + node.oneOf({"will", "long", "short", "uses"}) : 0);
    }

    static GearLine gearLine(const JsonNode &node)
    {
        QStringList words = node.requiredText().simplified().split(u' ');
        GearLine line;
        if (words.size() > 1 && words.first().at(0).isDigit()) {
            line.quantity = words.takeFirst().toInt();
        }
        line.isGroup = words.size() > 1 && words.first() == "any"_L1;
        if (words.size() != (line.isGroup ? 2 : 1) || line.quantity < 1 || line.quantity > maxFormulaValue) {
            node.fail(
                tr("“%1” cannot be read. Write it like dagger, 20 arrow, 15 gp or any martial.").arg(node.text()));
        }
        line.id = words.last();
        for (const Coin coin : allCoins) {
            if (line.id == coinId(coin)) {
                line.coin = coin;
            }
        }
        return line;
    }

    static Gear gear(const JsonNode &node)
    {
        Gear result;
        for (const JsonNode &line : node.list()) {
            result.lines.append(gearLine(line));
        }
        return result;
    }

    static Spellcasting spellcasting(const JsonNode &node)
    {
        node.allowOnly({"spellcasting", "slots", "level"});
        const int progression = node.has("slots") ? node["slots"].oneOf({"none", "full", "half", "third", "pact"}) : 0;
        return {.ability = readAbility(node["spellcasting"]), .progression = static_cast<SlotProgression>(progression)};
    }

    static WeaponRule weaponRule(const JsonNode &node)
    {
        constexpr int highestLowFace = 3;
        node.allowOnly({"weapons", "spell", "ability", "dice", "damage", "proficient", "disadvantage", "extra-dice",
                        "extra-damage", "reroll-up-to", "die-at-least", "level"});
        return {.condition = condition(node["weapons"], true),
                .spell = node["spell"].text(),
                .ability = node.has("ability") ? std::optional(readAbility(node["ability"])) : std::nullopt,
                .dice = LevelText::readDice(node["dice"]),
                .damage = node["damage"].text(),
                .proficient = node["proficient"].flag(),
                .disadvantage = node["disadvantage"].flag(),
                .extraDice = LevelText::readDice(node["extra-dice"]),
                .extraDamage = node["extra-damage"].text(),
                .rerollUpTo = node["reroll-up-to"].integer(0, highestLowFace, 0),
                .dieAtLeast = node["die-at-least"].integer(0, highestLowFace, 0)};
    }

    static ChoiceRule choice(const JsonNode &node)
    {
        constexpr std::array kinds{ChoiceKind::Subclass, ChoiceKind::Ability,   ChoiceKind::CastingAbility,
                                   ChoiceKind::Option,   ChoiceKind::Feat,      ChoiceKind::Proficiency,
                                   ChoiceKind::Language, ChoiceKind::Expertise, ChoiceKind::Equipment,
                                   ChoiceKind::Mastery,  ChoiceKind::Spell,     ChoiceKind::Weapon,
                                   ChoiceKind::Beast};
        const int index =
            node["choose"].oneOf({"subclass", "ability", "casting-ability", "option", "feat", "proficiency", "language",
                                  "expertise", "equipment", "mastery", "spell", "weapon", "beast"});
        ChoiceRule rule;
        rule.kind = kinds.at(static_cast<std::size_t>(index));
        rule.id = node[node.has("id") ? "id" : "choose"].requiredText();
        rule.count = Formula::read(node["count"], 1);
        if (rule.kind != ChoiceKind::Equipment) {
            rule.from = node["from"].texts();
        }
        readParticulars(node, rule);
        return rule;
    }

    static void readParticulars(const JsonNode &node, ChoiceRule &rule)
    {
        switch (rule.kind) {
        case ChoiceKind::Ability:
        case ChoiceKind::CastingAbility:
            node.allowOnly({"choose", "id", "count", "from", "each", "max", "level"});
            std::ranges::for_each(node["from"].list(), readAbility);
            rule.picksPerAbility = node["each"].integer(1, Scores::highest, 1);
            rule.cap = node["max"].integer(1, Scores::highest, usualScoreCap);
            break;
        case ChoiceKind::Equipment:
            node.allowOnly({"choose", "id", "from", "trained", "level"});
            std::ranges::transform(node["from"].list(), std::back_inserter(rule.bundles), gear);
            rule.needsTraining = node["trained"].flag();
            break;
        case ChoiceKind::Spell:
            rule.spells = spellFilter(node);
            break;
        case ChoiceKind::Proficiency:
        case ChoiceKind::Expertise:
            checkProficiencies(node["from"], true);
            [[fallthrough]];
        default:
            node.allowOnly({"choose", "id", "count", "from", "level"});
        }
    }

    static SpellFilter spellFilter(const JsonNode &node)
    {
        node.allowOnly({"choose", "id", "count", "from", "spell-level", "as", "owned", "school", "time", "ritual",
                        "damaging", "free", "level"});
        SpellFilter filter;
        if (const QList<JsonNode> levels = node["spell-level"].list(); !levels.isEmpty()) {
            filter.lowest = levels.first().integer(0, Spell::maxLevel);
            filter.highest = levels.size() > 1 && !levels.last().exists()
                                 ? std::nullopt
                                 : std::optional(levels.last().integer(filter.lowest, Spell::maxLevel));
        }
        if (node.has("as")) {
            constexpr std::array<std::optional<SpellStatus>, 5> statuses{
                SpellStatus::InBook, SpellStatus::Known, SpellStatus::Prepared, SpellStatus::Granted, std::nullopt};
            filter.status = statuses.at(
                static_cast<std::size_t>(node["as"].oneOf({"book", "known", "prepared", "granted", "tagged"})));
        }
        filter.owned = node["owned"].flag();
        filter.school = node["school"].text();
        filter.castingTime = node["time"].text();
        filter.ritual = node["ritual"].flag();
        filter.damaging = node["damaging"].flag();
        filter.free = freeCasting(node["free"]);
        return filter;
    }
};

} // namespace

Effect readEffect(const JsonNode &node)
{
    return {.level = node["level"].integer(1, maxLevel, 1), .what = EffectReader::read(node)};
}

Ability readAbility(const JsonNode &node)
{
    return allAbilities.at(static_cast<std::size_t>(
        node.oneOf({"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"})));
}

} // namespace gamenight::character
