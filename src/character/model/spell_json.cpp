#include "character/model/spell.h"

#include "character/model/ability.h"
#include "common/model/json_node.h"
#include "common/model/strings.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace gamenight::character {

namespace {

constexpr int maxSpellLabelLength = 1000;
constexpr int maxSpellTextLength = 10'000;

struct SpellTextKey
{
    const char *key;
    QString Spell::*member;
    int maxLength = maxSpellLabelLength;
};

constexpr std::array spellTextKeys{
    SpellTextKey{"name", &Spell::name},
    SpellTextKey{"id", &Spell::id},
    SpellTextKey{"school", &Spell::school},
    SpellTextKey{"time", &Spell::castingTime},
    SpellTextKey{"range", &Spell::range},
    SpellTextKey{"attack-range", &Spell::attackRange},
    SpellTextKey{"components", &Spell::components},
    SpellTextKey{"material", &Spell::material},
    SpellTextKey{"duration", &Spell::duration},
    SpellTextKey{"save", &Spell::save},
    SpellTextKey{"attack", &Spell::attack},
    SpellTextKey{"dice", &Spell::dice},
    SpellTextKey{"damage", &Spell::damage},
    SpellTextKey{"upcast", &Spell::upcast, maxSpellTextLength},
    SpellTextKey{"summary", &Spell::summary, maxSpellTextLength},
};

struct SpellFlagKey
{
    const char *key;
    bool Spell::*member;
};

constexpr std::array spellFlagKeys{
    SpellFlagKey{"concentration", &Spell::concentration},
    SpellFlagKey{"ritual", &Spell::ritual},
    SpellFlagKey{"modifier", &Spell::addsModifier},
    SpellFlagKey{"scales", &Spell::scales},
    SpellFlagKey{"beams", &Spell::beams},
};

class SpellReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::SpellReader)

public:
    static Spell read(const JsonNode &node)
    {
        node.allowOnly({"id",       "name",         "level",      "school",   "classes",      "time",
                        "range",    "attack-range", "components", "material", "duration",     "concentration",
                        "ritual",   "save",         "attack",     "dice",     "damage",       "other-damage",
                        "modifier", "scales",       "beams",      "upcast",   "upcast-every", "summary"});
        Spell spell;
        for (const SpellTextKey &text : spellTextKeys) {
            const QString written = node[text.key].text();
            if (written.size() > text.maxLength) {
                node[text.key].fail(tr("It is longer than %1 characters.").arg(text.maxLength));
            }
            spell.*text.member = written.trimmed();
        }
        for (const SpellFlagKey &flag : spellFlagKeys) {
            spell.*flag.member = node[flag.key].flag();
        }
        spell.name = node["name"].requiredText().trimmed();
        spell.id = spell.id.isEmpty() ? slugOf(spell.name) : spell.id;
        spell.level = node["level"].integer(0, Spell::maxLevel, 0);
        spell.upcastEvery = node["upcast-every"].integer(1, Spell::maxLevel, 1);
        spell.classes = lowered(node["classes"]);
        spell.otherDamage = lowered(node["other-damage"]);
        spell.school = word(node["school"], Spell::schools());
        spell.attack = word(node["attack"], {u"melee"_s, u"ranged"_s});
        QStringList abilities;
        std::ranges::transform(allAbilities, std::back_inserter(abilities), abilityId);
        spell.save = word(node["save"], abilities);
        spell.components = components(node["components"], !spell.material.isEmpty());
        spell.dice = dice(node["dice"]);
        return spell;
    }

private:
    static QString slugOf(const QString &name)
    {
        static const QRegularExpression apostrophes(u"['’]"_s);
        static const QRegularExpression separators(uR"([\p{Z}\p{P}\s]+)"_s);
        const QString slug = name.toLower().remove(apostrophes).split(separators, Qt::SkipEmptyParts).join(u'-');
        return slug.isEmpty() ? name : slug;
    }

    static QStringList lowered(const JsonNode &node)
    {
        QStringList words = node.texts();
        for (QString &each : words) {
            each = each.trimmed().toLower();
        }
        return words;
    }

    static QString word(const JsonNode &node, const QStringList &allowed)
    {
        QString text = node.text().trimmed().toLower();
        if (!text.isEmpty() && !allowed.contains(text)) {
            node.fail(tr("It must be one of: %1.").arg(allowed.join(", "_L1)));
        }
        return text;
    }

    static QString components(const JsonNode &node, bool hasMaterial)
    {
        QString rest = node.text().trimmed().toUpper().remove(u',').remove(u' ');
        QString letters;
        for (const QChar letter : QStringView(u"VSM")) {
            if (rest.contains(letter) || (letter == u'M' && hasMaterial)) {
                letters.append(letter);
                rest.remove(letter);
            }
        }
        if (!rest.isEmpty()) {
            node.fail(tr("It may hold only the letters V, S and M."));
        }
        return letters;
    }

    static QString dice(const JsonNode &node)
    {
        static const QRegularExpression roll(
            uR"(^([1-9]\d?d[1-9]\d{0,2}(\+[1-9]\d?d[1-9]\d{0,2}){0,3}([+-]\d{1,3})?|[1-9]\d{0,2})\z)"_s);
        QString text = node.text().trimmed().toLower().remove(u' ');
        if (text.startsWith(u'd')) {
            text.prepend(u'1');
        }
        if (!text.isEmpty() && !roll.match(text).hasMatch()) {
            node.fail(tr("It must be dice, such as 8d6 or 1d4+1."));
        }
        return text;
    }
};

} // namespace

Spell Spell::read(const JsonNode &node)
{
    return SpellReader::read(node);
}

QJsonObject Spell::toJson() const
{
    QJsonObject json{{u"level"_s, level}};
    for (const SpellTextKey &text : spellTextKeys) {
        if (!(this->*text.member).isEmpty()) {
            json.insert(QLatin1StringView(text.key), this->*text.member);
        }
    }
    for (const SpellFlagKey &flag : spellFlagKeys) {
        if (this->*flag.member) {
            json.insert(QLatin1StringView(flag.key), true);
        }
    }
    if (!classes.isEmpty()) {
        json.insert("classes"_L1, QJsonArray::fromStringList(classes));
    }
    if (!otherDamage.isEmpty()) {
        json.insert("other-damage"_L1, QJsonArray::fromStringList(otherDamage));
    }
    if (upcastEvery > 1) {
        json.insert("upcast-every"_L1, upcastEvery);
    }
    return json;
}

} // namespace gamenight::character
