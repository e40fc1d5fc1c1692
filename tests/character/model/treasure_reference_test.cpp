#include "character/model/made_character.h"

#include "character/model/schema/mechanics.h"
#include "character/model/schema/pack_reader.h"
#include "character/model/srd_reference.h"

namespace gamenight::character {

class TreasureReferenceTest : public QObject
{
    Q_OBJECT

    /// Ours for a row of the reference: itself, or each variety of it.
    static QList<const Entry *> counterparts(const QJsonObject &row, const Rules &rules)
    {
        const QString id = idFromName(row["index"].toString());
        if (const Entry *item = rules.match(EntryKind::Item, id)) {
            return {item};
        }
        QList<const Entry *> varieties = rules.all(EntryKind::Item);
        varieties.removeIf([&id](const Entry *item) {
            return std::ranges::none_of(item->mechanics->aliases + QStringList(item->id),
                                        [&id](const QString &name) { return name.startsWith(id + '-'); });
        });
        return varieties;
    }

private slots:
    void everyMagicItemIsThereWithItsAttunement()
    {
        // These are a bonus on a plain item, or a heading over items that we have.
        const QStringList otherwise{"armor", "weapon", "shield", "potions-of-healing"};
        QStringList found;
        for (const Edition edition : allEditions) {
            const Rules &rules = Rules::builtIn(edition, QLocale::c());
            const QList<QJsonObject> rows = srdRows(editionId(edition) + "/5e-SRD-Magic-Items");
            QCOMPARE_GT(rows.size(), 250);
            for (const QJsonObject &row : rows) {
                const QString id = row["index"].toString();
                if (row["variant"].toBool() || otherwise.contains(id)) {
                    continue;
                }
                const bool attuned = row["attunement"].toBool(row["desc"][0].toString().contains("attunement"));
                const QList<const Entry *> ours = counterparts(row, rules);
                if (ours.isEmpty() || std::ranges::any_of(ours, [attuned](const Entry *item) {
                        return item->rarity.isEmpty() || item->needsAttunement != attuned;
                    })) {
                    found.append(editionId(edition) + ' ' + id);
                }
            }
        }
        verifyDifferences(found, {});
    }

    void theBeastsHaveTheFiguresOfTheReference()
    {
        QStringList found;
        for (const QJsonObject &row : srdRows("2014/5e-SRD-Beasts")) {
            const Beast beast = lineWithId(openBeasts(Edition::Srd2014, QLocale::c()), row["index"].toString());
            if (beast.hitPoints != row["hit_points"].toInt() ||
                beast.armorClass != row["armor_class"][0]["value"].toInt() ||
                beast.challengeEighths != qRound(8 * row["challenge_rating"].toDouble())) {
                found.append(row["index"].toString());
            }
        }
        for (const QJsonObject &row : srdRows("2024-open5e/Beasts")) {
            const QString id = row["pk"].toString().section('_', 1);
            const Beast beast = lineWithId(openBeasts(Edition::Srd2024, QLocale::c()), id);
            if (row["model"] == "api_v2.creature" && !id.startsWith("swarm") &&
                (beast.hitPoints != row["fields"]["hit_points"].toInt() ||
                 beast.scores[Ability::Constitution] != row["fields"]["ability_score_constitution"].toInt())) {
                found.append(id);
            }
        }
        // One is a variant of the giant rat. For the other, the reference has a modifier in place of the score.
        verifyDifferences(found, {"giant-rat-diseased", "octopus"});
    }
};

GAMENIGHT_TEST(TreasureReferenceTest)

} // namespace gamenight::character

#include "treasure_reference_test.moc"
