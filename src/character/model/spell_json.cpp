#include "character/model/spell.h"

#include "character/model/ability.h"
#include "common/model/error.h"
#include "common/model/strings.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace gamenight::character {

namespace {

constexpr int maxSpellLabelLength = 1000;
constexpr int maxSpellTextLength = 10'000;
constexpr int spellNameInMessage = 60;

struct SpellTextKey
{
    QLatin1StringView key;
    QString Spell::*member;
    int maxLength = maxSpellLabelLength;
};

constexpr std::array spellTextKeys{
    SpellTextKey{QLatin1StringView("name"), &Spell::name},
    SpellTextKey{QLatin1StringView("id"), &Spell::id},
    SpellTextKey{QLatin1StringView("school"), &Spell::school},
    SpellTextKey{QLatin1StringView("time"), &Spell::castingTime},
    SpellTextKey{QLatin1StringView("range"), &Spell::range},
    SpellTextKey{QLatin1StringView("components"), &Spell::components},
    SpellTextKey{QLatin1StringView("material"), &Spell::material},
    SpellTextKey{QLatin1StringView("duration"), &Spell::duration},
    SpellTextKey{QLatin1StringView("save"), &Spell::save},
    SpellTextKey{QLatin1StringView("attack"), &Spell::attack},
    SpellTextKey{QLatin1StringView("dice"), &Spell::dice},
    SpellTextKey{QLatin1StringView("damage"), &Spell::damage},
    SpellTextKey{QLatin1StringView("upcast"), &Spell::upcast, maxSpellTextLength},
    SpellTextKey{QLatin1StringView("summary"), &Spell::summary, maxSpellTextLength},
};

struct SpellFlagKey
{
    QLatin1StringView key;
    bool Spell::*member;
};

constexpr std::array spellFlagKeys{
    SpellFlagKey{QLatin1StringView("concentration"), &Spell::concentration},
    SpellFlagKey{QLatin1StringView("ritual"), &Spell::ritual},
    SpellFlagKey{QLatin1StringView("modifier"), &Spell::addsModifier},
    SpellFlagKey{QLatin1StringView("scales"), &Spell::scales},
    SpellFlagKey{QLatin1StringView("beams"), &Spell::beams},
};

/// Takes each key out of the entry as it reads it, so that what is left is a mistake.
class SpellReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::SpellReader)

public:
    SpellReader(QJsonObject json, QString place)
        : m_json(std::move(json))
        , m_place(std::move(place))
    {
    }

    Spell read()
    {
        for (const SpellTextKey &text : spellTextKeys) {
            m_spell.*text.member = takeText(text);
        }
        for (const SpellFlagKey &flag : spellFlagKeys) {
            m_spell.*flag.member = takeFlag(flag.key);
        }
        m_spell.level = takeLevel();
        m_spell.classes = takeClasses();
        if (!m_json.isEmpty()) {
            fail(m_json.begin().key().left(spellNameInMessage), tr("A spell has no such key."));
        }
        checkName();
        checkWord("school"_L1, m_spell.school, Spell::schools());
        checkWord("attack"_L1, m_spell.attack, {u"melee"_s, u"ranged"_s});
        checkSave();
        checkComponents();
        checkDice();
        return m_spell;
    }

private:
    [[noreturn]] void fail(const QString &key, const QString &cause) const
    {
        if (m_spell.name.isEmpty()) {
            //: The place in a file, a key of a spell, and what is wrong with it.
            throw Error(tr("%1, key “%2”: %3").arg(m_place, key, cause));
        }
        //: The place in a file, a spell's name, one of its keys, and what is wrong with it.
        throw Error(tr("%1, spell “%2”, key “%3”: %4").arg(m_place, m_spell.name.left(spellNameInMessage), key, cause));
    }

    static bool isAbsent(const QJsonValue &value) { return value.isUndefined() || value.isNull(); }

    QString takeText(const SpellTextKey &text)
    {
        const QJsonValue value = m_json.take(text.key);
        if (!isAbsent(value) && !value.isString()) {
            fail(text.key, tr("It must be a text in quotes."));
        }
        const QString written = value.toString();
        if (written.size() > text.maxLength) {
            fail(text.key, tr("It is longer than %L1 characters.").arg(text.maxLength));
        }
        return written.trimmed();
    }

    bool takeFlag(QLatin1StringView key)
    {
        const QJsonValue value = m_json.take(key);
        if (!isAbsent(value) && !value.isBool()) {
            fail(key, tr("It must be true or false."));
        }
        return value.toBool();
    }

    int takeLevel()
    {
        const QJsonValue value = m_json.take("level"_L1);
        // As elsewhere in a rules file, a number may be in quotes.
        bool isNumber = true;
        const int level = value.isString() ? value.toString().toInt(&isNumber) : value.toInt(isAbsent(value) ? 0 : -1);
        if (!isNumber || level < 0 || level > Spell::maxLevel) {
            fail(u"level"_s, tr("It must be a whole number from 0, for a cantrip, to %1.").arg(Spell::maxLevel));
        }
        return level;
    }

    QStringList takeClasses()
    {
        const QJsonValue value = m_json.take("classes"_L1);
        const QJsonArray list = value.isArray() || isAbsent(value) ? value.toArray() : QJsonArray{value};
        QStringList classes;
        for (const auto &id : list) {
            classes.append(id.toString().trimmed().toLower());
        }
        if (classes.contains(QString())) {
            fail(u"classes"_s, tr("It must be a list of class ids, such as %1.").arg(uR"(["bard", "wizard"])"));
        }
        return classes;
    }

    void checkName()
    {
        if (m_spell.name.isEmpty()) {
            fail(u"name"_s, tr("A spell needs a name."));
        }
        if (m_spell.id.isEmpty()) {
            static const QRegularExpression apostrophes(u"['’]"_s);
            static const QRegularExpression separators(uR"([\p{Z}\p{P}\s]+)"_s);
            const QString slug =
                m_spell.name.toLower().remove(apostrophes).split(separators, Qt::SkipEmptyParts).join(u'-');
            m_spell.id = slug.isEmpty() ? m_spell.name : slug;
        }
    }

    void checkWord(QLatin1StringView key, QString &word, const QStringList &allowed) const
    {
        word = word.toLower();
        if (!word.isEmpty() && !allowed.contains(word)) {
            fail(key, tr("It must be one of: %1.").arg(allowed.join(", "_L1)));
        }
    }

    void checkSave()
    {
        QStringList abilities;
        for (const Ability ability : allAbilities) {
            abilities.append(abilityId(ability));
        }
        checkWord("save"_L1, m_spell.save, abilities);
    }

    void checkComponents()
    {
        QString rest = m_spell.components.toUpper().remove(u',').remove(u' ');
        m_spell.components.clear();
        for (const QChar letter : QStringView(u"VSM")) {
            if (rest.contains(letter) || (letter == u'M' && !m_spell.material.isEmpty())) {
                m_spell.components.append(letter);
                rest.remove(letter);
            }
        }
        if (!rest.isEmpty()) {
            fail(u"components"_s, tr("It may hold only the letters V, S and M."));
        }
    }

    void checkDice()
    {
        static const QRegularExpression roll(
            uR"(^[1-9]\d?d[1-9]\d{0,2}(\+[1-9]\d?d[1-9]\d{0,2}){0,3}([+-]\d{1,3})?\z)"_s);
        m_spell.dice = m_spell.dice.toLower().remove(u' ');
        if (m_spell.dice.startsWith(u'd')) {
            m_spell.dice.prepend(u'1');
        }
        if (!m_spell.dice.isEmpty() && !roll.match(m_spell.dice).hasMatch()) {
            fail(u"dice"_s, tr("It must be dice, such as 8d6 or 1d4+1."));
        }
    }

    QJsonObject m_json;
    QString m_place;
    Spell m_spell;
};

} // namespace

Spell Spell::fromJson(const QJsonObject &json, const QString &place)
{
    return SpellReader(json, place).read();
}

QJsonObject Spell::toJson() const
{
    QJsonObject json{{u"level"_s, level}};
    for (const SpellTextKey &text : spellTextKeys) {
        if (!(this->*text.member).isEmpty()) {
            json.insert(text.key, this->*text.member);
        }
    }
    for (const SpellFlagKey &flag : spellFlagKeys) {
        if (this->*flag.member) {
            json.insert(flag.key, true);
        }
    }
    if (!classes.isEmpty()) {
        json.insert("classes"_L1, QJsonArray::fromStringList(classes));
    }
    return json;
}

} // namespace gamenight::character
