#include "character/model/rules.h"
#include "character/model/schema/mechanics.h"

#include "character/model/srd_reference.h"

namespace gamenight::character {

/// Every weapon and armour, and whatever other gear the reference has under the same id or name.
class EquipmentReferenceTest : public QObject
{
    Q_OBJECT

    using Figures = QMap<QString, QString>;

    static QString rangeOf(const QJsonObject &row)
    {
        const QJsonValue range = row.contains("throw_range") ? row["throw_range"] : row["range"];
        return range["long"].isDouble() ? QString("%1/%2").arg(range["normal"].toInt()).arg(range["long"].toInt()) : "";
    }

    static Figures theirs(const QJsonObject &row)
    {
        static const QHash<QString, int> copper{{"cp", 1}, {"sp", 10}, {"gp", 100}};
        const int pieces = row["quantity"].toInt(1);
        const int cost = row["cost"]["quantity"].toInt() * copper[row["cost"]["unit"].toString()];
        Figures figures{{"cost", QString::number(cost / pieces)}};
        if (!row.contains("contents") || row.contains("weight")) {
            figures["weight"] = QString::number(row["weight"].toDouble() / pieces);
        }
        // "martial melee", "medium-armor" and so on, however the edition's file spells them.
        const QString kinds = row["category_range"].toString().toLower() + ' ' +
                              row["armor_category"].toString().toLower() + "-armor " +
                              srdIds(row["equipment_categories"]).join(' ');
        if (row.contains("armor_class")) {
            const QJsonValue armor = row["armor_class"];
            const int dexterity = armor["dex_bonus"].toBool() ? armor["max_bonus"].toInt(highDexterity) : 0;
            figures["ac"] = QString::number(armor["base"].toInt() + dexterity);
            figures["category"] = QRegularExpression("shield|(light|medium|heavy)(?=-armor)").match(kinds).captured();
            figures["strength"] = QString::number(row["str_minimum"].toInt());
            figures["noisy"] = row["stealth_disadvantage"].toBool() ? "yes" : "no";
        } else if (row.contains("range")) {
            QStringList groups = srdIds(row["properties"]);
            groups.removeAll("monk");
            groups += {kinds.contains("martial") ? "martial" : "simple", kinds.contains("melee") ? "melee" : "ranged"};
            groups.sort();
            figures.insert({{"groups", groups.join(' ')},
                            {"dice", row["damage"]["damage_dice"].toString().replace(QRegularExpression("d1$"), "")},
                            {"damage", row["damage"]["damage_type"]["index"].toString()},
                            {"versatile", row["two_handed_damage"]["damage_dice"].toString()},
                            {"mastery", row["mastery"]["index"].toString()},
                            {"range", rangeOf(row)}});
        }
        return figures;
    }

    static Figures ours(const Entry &item)
    {
        const Mechanics &mechanics = *item.mechanics;
        QStringList groups = item.groups;
        groups.sort();
        Figures figures{{"cost", QString::number(item.cost)},
                        {"weight", QString::number(item.weight)},
                        {"groups", groups.join(' ')},
                        {"category", armorCategory(item)},
                        {"strength", QString::number(mechanics.strengthNeeded)},
                        {"noisy", mechanics.noisy ? "yes" : "no"}};
        if (const std::optional<Weapon> &weapon = mechanics.weapon) {
            const QList<int> &range = weapon->range;
            figures.insert({{"dice", weapon->dice.at(1)},
                            {"damage", weapon->damage},
                            {"versatile", weapon->versatileDice.at(1)},
                            {"mastery", weapon->mastery},
                            {"range", range.isEmpty() ? "" : QString("%1/%2").arg(range.first()).arg(range.last())}});
        }
        FormulaInputs inputs;
        inputs.modifiers[Ability::Dexterity] = highDexterity;
        for (const Effect &effect : mechanics.effects) {
            figures["ac"] = QString::number(std::get<Modifier>(effect.what).value.value(inputs));
        }
        return figures;
    }

    /// The reference writes "Crossbow, light" and "Oil (flask)".
    static const Entry *counterpart(const Rules &rules, const QJsonObject &row)
    {
        const QString name = row["name"].toString().section(" (", 0, 0);
        for (const QString &text :
             {row["index"].toString(), name, name.section(", ", 1) + ' ' + name.section(", ", 0, 0)}) {
            if (const Entry *item = rules.match(EntryKind::Item, text)) {
                return item;
            }
        }
        return nullptr;
    }

    static void compare(Edition edition, const QStringList &known)
    {
        QStringList found;
        QSet<const Entry *> compared;
        const Rules &rules = Rules::builtIn(edition, QLocale::c());
        for (const QJsonObject &row : srdRows(editionId(edition) + "/5e-SRD-Equipment")) {
            const Entry *item = counterpart(rules, row);
            if (item == nullptr) {
                QVERIFY2(!row.contains("range") && !row.contains("armor_class"), qPrintable(row["index"].toString()));
                continue;
            }
            compared.insert(item);
            const Figures expected = theirs(row);
            const Figures actual = ours(*item);
            for (const QString &key : expected.keys()) {
                if (actual[key] != expected[key]) {
                    found.append(QString("%1 %2: %3").arg(item->id, key, actual[key]));
                }
            }
        }
        QVERIFY(compared.size() > 150);
        verifyDifferences(found, known);
    }

    static constexpr int highDexterity = 5;

private slots:
    // Each difference is an error of the reference: the figure given is that of the tables of the SRD.
    void equipmentOf2014() { compare(Edition::Srd2014, {"caltrops cost: 100"}); }

    void equipmentOf2024()
    {
        compare(Edition::Srd2024, {"hide-armor category: medium",
                                   "chain-shirt weight: 20",
                                   "trident dice: 1d8",
                                   "sling damage: bludgeoning",
                                   "dart cost: 5",
                                   "javelin cost: 50",
                                   "spear cost: 100",
                                   "spear weight: 3",
                                   "longbow cost: 5000",
                                   "hand-crossbow cost: 7500",
                                   "hand-crossbow weight: 3",
                                   "mace weight: 4",
                                   "pike weight: 18",
                                   "trident versatile: 1d10",
                                   "viol weight: 1",
                                   "poisoners-kit cost: 5000",
                                   "alchemists-fire cost: 5000",
                                   "antitoxin weight: 0",
                                   "basket cost: 40",
                                   "bedroll cost: 100",
                                   "bedroll weight: 7",
                                   "bell weight: 0",
                                   "blanket cost: 50",
                                   "burglars-pack weight: 42",
                                   "caltrops cost: 100",
                                   "chain weight: 10",
                                   "chest cost: 500",
                                   "chest weight: 25",
                                   "climbers-kit weight: 12",
                                   "fine-clothes weight: 6",
                                   "travelers-clothes cost: 200",
                                   "component-pouch cost: 2500",
                                   "component-pouch weight: 2",
                                   "diplomats-pack weight: 39",
                                   "parchment cost: 10",
                                   "robe weight: 4",
                                   "sack weight: 0.5",
                                   "iron-spikes weight: 5"});
    }
};

GAMENIGHT_TEST(EquipmentReferenceTest)

} // namespace gamenight::character

#include "equipment_reference_test.moc"
