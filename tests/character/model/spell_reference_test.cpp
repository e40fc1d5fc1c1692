#include "character/model/spell.h"

#include "character/model/srd_reference.h"

namespace gamenight::character {

/// Compares every spell with the reference. Each difference must be one of those listed here, and each of those must
/// still be found. docs/reference/character-spells.md says where the corrections come from.
class SpellReferenceTest : public QObject
{
    Q_OBJECT

    using Figures = QMap<QString, QString>;

    struct Reference
    {
        Figures figures;
        QString text;
    };

    static QString joined(const QJsonValue &list, const QString &separator)
    {
        QStringList parts;
        for (const auto &part : list.toArray()) {
            parts.append(part.toString());
        }
        return parts.join(separator);
    }

    static QString sorted(const QString &list)
    {
        QStringList parts = list.split(' ');
        parts.sort();
        return parts.join(' ');
    }

    static QString flag(bool set) { return set ? "yes" : "no"; }
    static QString plain(const QString &text) { return text.toLower().remove(QRegularExpression("[^a-z0-9]")); }

    static Reference from2014(const QJsonObject &row)
    {
        Figures figures{{"level", QString::number(row["level"].toInt())},
                        {"school", row["school"]["index"].toString()},
                        {"classes", srdIds(row["classes"]).join(' ')},
                        {"time", row["casting_time"].toString().remove(QRegularExpression("^1 (?=.*action)"))},
                        {"range", row["range"].toString()},
                        {"components", joined(row["components"], "")},
                        {"duration", row["duration"].toString().remove("Up to ")},
                        {"concentration", flag(row["concentration"].toBool())},
                        {"ritual", flag(row["ritual"].toBool())}};
        // These are often missing where the text has them, so they are compared only where they are given.
        if (row.contains("dc")) {
            figures["save"] = row["dc"]["dc_type"]["index"].toString();
        }
        if (row.contains("attack_type")) {
            figures["attack"] = row["attack_type"].toString();
        }
        for (const QJsonValue &table : {row["damage"]["damage_at_slot_level"], row["heal_at_slot_level"],
                                        row["damage"]["damage_at_character_level"]}) {
            const QString dice = table[QString::number(std::max(1, row["level"].toInt()))].toString().remove("MOD");
            if (dice.contains('d')) {
                figures["dice"] = dice;
            }
        }
        return {figures, joined(row["desc"], " ") + ' ' + joined(row["higher_level"], " ")};
    }

    static Reference from2024(const QJsonObject &row)
    {
        const auto letter = [&](const char *key, const char *text) { return QString(row[key].toBool() ? text : ""); };
        // Its saves and dice were picked out of the text by pattern, often wrongly: the text is used instead.
        return {{{"level", QString::number(row["level"].toInt())},
                 {"school", row["school"].toString()},
                 {"classes", sorted(joined(row["classes"], " ").remove("srd-2024_"))},
                 {"time", row["casting_time"].toString()},
                 {"range", row["range_text"].toString()},
                 {"components", letter("verbal", "V") + letter("somatic", "S") + letter("material", "M")},
                 {"duration", row["duration"].toString().replace("1 day", "24 hours")},
                 {"concentration", flag(row["concentration"].toBool())},
                 {"ritual", flag(row["ritual"].toBool())}},
                row["desc"].toString() + ' ' + row["higher_level"].toString()};
    }

    static QStringList differences(const Spell &spell, const Reference &reference)
    {
        const Figures ours{{"level", QString::number(spell.level)},
                           {"school", spell.school},
                           {"classes", spell.classes.join(' ')},
                           {"time", spell.castingTime},
                           {"range", spell.range},
                           {"components", spell.components},
                           {"duration", spell.duration},
                           {"concentration", flag(spell.concentration)},
                           {"ritual", flag(spell.ritual)},
                           {"save", spell.save.left(3)},
                           {"attack", spell.attack},
                           {"dice", spell.dice}};
        QStringList found;
        for (const QString &key : reference.figures.keys()) {
            if (plain(ours[key]) != plain(reference.figures[key])) {
                found.append(QString("%1 %2: %3").arg(spell.id, key, ours[key]).trimmed());
            }
        }
        const auto mentions = [&](const QString &pattern) {
            return reference.text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
        };
        if (!spell.save.isEmpty() && !mentions(spell.save)) {
            found.append(spell.id + " save");
        }
        if (!spell.attack.isEmpty() && !mentions(spell.attack + " spell attack")) {
            found.append(spell.id + " attack");
        }
        static const QRegularExpression roll(R"((\d+)(d\d+))");
        for (const auto &dice : roll.globalMatch(spell.summary + ' ' + spell.upcast)) {
            if (!mentions(dice.captured(1) == "1" ? R"(\b1?)" + dice.captured(2) : R"(\b)" + dice.captured())) {
                found.append(spell.id + " text");
            }
        }
        found.removeDuplicates();
        return found;
    }

    static void compare(int edition, const QHash<QString, Reference> &references, const QStringList &known)
    {
        QCOMPARE(openSpells(edition).size(), references.size());
        QStringList found;
        for (const Spell &spell : openSpells(edition)) {
            QVERIFY2(references.contains(plain(spell.name)), qPrintable(spell.name));
            found += differences(spell, references[plain(spell.name)]);
        }
        verifyDifferences(found, known);
    }

private slots:
    void spellsOf2014()
    {
        QHash<QString, Reference> references;
        for (const QJsonObject &row : srdRows("2014/5e-SRD-Spells")) {
            references[plain(row["name"].toString())] = from2014(row);
        }
        compare(2014, references,
                {
                    // Errors of the reference.
                    "arcane-eye classes: wizard",
                    "create-food-and-water classes: cleric paladin",
                    "divination classes: cleric",
                    "faerie-fire classes: bard druid",
                    "meld-into-stone classes: cleric druid",
                    "mass-cure-wounds school: evocation",
                    "mass-heal school: evocation",
                    "revivify school: necromancy",
                    "glyph-of-warding duration: until dispelled or triggered",
                    "symbol duration: until dispelled or triggered",
                    // The damage of a mishap.
                    "dimension-door dice:",
                    // The caster makes this save, against a fixed DC.
                    "contact-other-plane save:",
                    // The reference misprints their dice.
                    "moonbeam text",
                    "symbol text",
                    // The summary adds up the dice of a storm.
                    "call-lightning text",
                    // The hound bites with the caster's bonus, which the text does not call a spell attack.
                    "faithful-hound attack",
                });
    }

    void spellsOf2024()
    {
        QHash<QString, Reference> references;
        for (const QJsonObject &row : srdRows("2024-open5e/Spell")) {
            const QJsonObject fields = row["fields"].toObject();
            references[plain(fields["name"].toString())] = from2024(fields);
        }
        // The reference gives most longer casting times as one minute or one hour.
        QStringList known{"awaken time: 8 hours", "hallow time: 24 hours", "plant-growth time: action",
                          "simulacrum time: 12 hours"};
        for (const char *id :
             {"clairvoyance", "contingency", "control-weather", "fabricate", "hallucinatory-terrain", "heroes-feast",
              "legend-lore", "mirage-arcane", "planar-ally", "prayer-of-healing", "private-sanctum", "scrying"}) {
            known.append(QString(id) + " time: 10 minutes");
        }
        // The summary adds up dice.
        known += {"call-lightning text", "divine-smite text"};
        // The reference lacks a stat block or a paragraph.
        known +=
            {"animate-objects text",    "conjure-celestial save", "conjure-celestial text", "dispel-evil-and-good save",
             "dissonant-whispers text", "find-steed text",        "giant-insect text",      "summon-dragon text"};
        compare(2024, references, known);
    }
};

GAMENIGHT_TEST(SpellReferenceTest)

} // namespace gamenight::character

#include "spell_reference_test.moc"
