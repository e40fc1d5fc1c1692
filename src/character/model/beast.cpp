#include "character/model/beast.h"

#include "character/model/loaded_once.h"
#include "character/model/measures.h"
#include "character/model/rule_text.h"
#include "common/model/json_node.h"
#include "common/model/strings.h"

#include <QCollator>

#include <algorithm>

namespace gamenight::character {

namespace {

class BeastReader
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::BeastReader)

public:
    static QList<Beast> readAll(Edition edition, const QLocale &locale)
    {
        constexpr qint64 maxBytes = 1024LL * 1024;
        const JsonNode root = JsonNode::fromFile(u":/rules/beasts/%1.json"_s.arg(editionId(edition)), maxBytes);
        const BeastReader reader{editionId(edition).toInt(), locale, root["phrases"]};
        QList<Beast> beasts;
        for (const JsonNode &node : root["beasts"].list()) {
            beasts.append(reader.beast(node));
        }
        std::ranges::sort(beasts, QCollator(locale), &Beast::name);
        return beasts;
    }

private:
    static constexpr int largest = 999;

    BeastReader(int year, const QLocale &locale, JsonNode phrases)
        : m_year(year)
        , m_locale(locale)
        , m_phrases(std::move(phrases))
    {
    }

    [[nodiscard]] Beast beast(const JsonNode &node) const
    {
        const auto number = [&node](const char *key) { return node[key].integer(0, largest, 0); };
        Beast result{.id = node["id"].text(),
                     .name =
                         ruleText({m_year, u"beasts"_s, node["id"].text()}, u"name"_s, node["name"].text(), m_locale),
                     .size = phrase(node["size"].text(), u"name"_s),
                     .familiar = node["familiar"].flag(),
                     .special = node["special"].flag(),
                     .challengeEighths = Beast::eighthsOf(node["challenge"].text()),
                     .armorClass = number("ac"),
                     .hitPoints = number("hp"),
                     .speed = number("speed"),
                     .climbSpeed = number("climb"),
                     .flySpeed = number("fly"),
                     .swimSpeed = number("swim"),
                     .burrowSpeed = number("burrow"),
                     .darkvision = number("darkvision"),
                     .blindsight = number("blindsight"),
                     .attacksPerAction = node["multiattack"].integer(1, largest, 1)};
        std::ranges::transform(node["scores"].list().first(std::ssize(allAbilities)), result.scores.values.begin(),
                               [](const JsonNode &score) { return score.integer(1, largest); });
        for (const QString &skill : node["skills"].keys()) {
            result.skills.insert(skill, node["skills"][skill].integer(-largest, largest));
        }
        for (const JsonNode &attack : node["attacks"].list()) {
            const QString type = attack["type"].text();
            result.attacks.append({phrase(attack["name"].text(), u"name"_s), attack["bonus"].integer(-largest, largest),
                                   attack["damage"].text(),
                                   ruleText({m_year, u"terms"_s, type}, u"name"_s, type, m_locale).toLower(),
                                   sentence(attack["note"].text())});
        }
        for (const QString &trait : node["traits"].texts()) {
            result.traits.append({phrase(trait.section(u' ', 0, 0), u"name"_s), sentence(trait)});
        }
        return result;
    }

    [[nodiscard]] QString phrase(const QString &id, const QString &field) const
    {
        return ruleText({m_year, u"beast-phrases"_s, id}, field, m_phrases[id][field].text(), m_locale);
    }

    /// Of "charge 20ft 1d6 11": the summary of the phrase "charge", with those figures in the places {1}, {2} and {3}.
    [[nodiscard]] QString sentence(const QString &written) const
    {
        const QStringList words = written.split(u' ');
        QString text = written.isEmpty() ? written : phrase(words.first(), u"summary"_s);
        for (qsizetype index = 1; index < words.size(); ++index) {
            const QString &figure = words.at(index);
            text.replace(u"{%1}"_s.arg(index),
                         figure.endsWith("ft"_L1) ? distanceText(figure.chopped(2).toInt(), m_locale) : figure);
        }
        return text;
    }

    int m_year;
    QLocale m_locale;
    JsonNode m_phrases;
};

void appendDistances(QStringList &texts, std::initializer_list<std::pair<QString, int>> distances,
                     const QLocale &locale)
{
    for (const auto &[pattern, feet] : distances) {
        if (feet > 0) {
            texts.append(pattern.arg(distanceText(feet, locale)));
        }
    }
}

} // namespace

int Beast::eighthsOf(const QString &challenge)
{
    return eighths * challenge.section(u'/', 0, 0).toInt() / std::max(challenge.section(u'/', 1).toInt(), 1);
}

QString Beast::challengeText() const
{
    return challengeEighths % eighths == 0 ? QString::number(challengeEighths / eighths)
                                           : u"1/%1"_s.arg(eighths / challengeEighths);
}

QString Beast::headline() const
{
    //: A beast: its size, challenge rating, armour class and hit points.
    return BeastReader::tr("%1, challenge %2, AC %3, %n hit point(s)", nullptr, hitPoints)
        .arg(size, challengeText(), QString::number(armorClass));
}

QStringList Beast::lines(const QLocale &locale) const
{
    QStringList speeds{BeastReader::tr("Speed %1").arg(distanceText(speed, locale))};
    appendDistances(speeds,
                    {{BeastReader::tr("climb %1"), climbSpeed},
                     {BeastReader::tr("fly %1"), flySpeed},
                     {BeastReader::tr("swim %1"), swimSpeed},
                     {BeastReader::tr("burrow %1"), burrowSpeed}},
                    locale);
    QStringList abilities;
    for (const Ability ability : allAbilities) {
        abilities.append(u"%1\u00a0%2"_s.arg(abilityShortName(ability), QString::number(scores[ability])));
    }
    QStringList talents;
    appendDistances(talents,
                    {{BeastReader::tr("Darkvision %1"), darkvision}, {BeastReader::tr("Blindsight %1"), blindsight}},
                    locale);
    for (const Skill &skill : allSkills()) {
        if (skills.contains(skill.id)) {
            talents.append(skill.name() + u'\u00a0' + signedText(skills.value(skill.id)));
        }
    }
    QStringList all{speeds.join(", "_L1), abilities.join(", "_L1), talents.join(", "_L1)};
    if (attacksPerAction > 1) {
        all.append(BeastReader::tr("%n attack(s) in one action.", nullptr, attacksPerAction));
    }
    for (const BeastAttack &attack : attacks) {
        const QString damage = attack.damage.isEmpty() ? QString() : u", %1 %2"_s.arg(attack.damage, attack.damageType);
        //: A beast's attack: "Bite: +4 to hit". Its damage follows.
        const QString hit = BeastReader::tr("%1: %2 to hit").arg(attack.name, signedText(attack.bonus));
        all.append(u"%1%2. %3"_s.arg(hit, damage, attack.note).trimmed());
    }
    for (const BeastTrait &trait : traits) {
        all.append(u"%1. %2"_s.arg(trait.name, trait.summary));
    }
    all.removeAll(QString());
    return all;
}

const QList<Beast> &openBeasts(Edition edition, const QLocale &locale)
{
    return loadedOnce(edition, locale, BeastReader::readAll);
}

} // namespace gamenight::character
