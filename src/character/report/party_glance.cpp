#include "character/report/party_glance.h"

#include "character/model/homebrew.h"
#include "character/report/column_flow.h"
#include "character/report/wording.h"
#include "common/model/strings.h"
#include "common/report/table_pages.h"

namespace gamenight::character {

namespace {

Table::Cell figureCell(const Number &number, Wording::Unit unit = Wording::Unit::Plain)
{
    return {Wording::number(number, unit), number.value};
}

Table::Cell passiveCell(const Sheet &sheet, const QString &skillId)
{
    constexpr int plainRoll = 10;
    constexpr int edge = 5;
    const Number &bonus = sheet.skill(skillId)->bonus;
    const int score =
        plainRoll + bonus.value + (bonus.advantages.isEmpty() ? 0 : edge) - (bonus.disadvantages.isEmpty() ? 0 : edge);
    return {QString::number(score), score};
}

/// Those of its spells, then of its features.
Table::Cell saveDcCell(const Sheet &sheet)
{
    QStringList all;
    for (const Casting &casting : sheet.castings) {
        all.append(QString::number(casting.saveDc.value));
    }
    for (const FeatureLine &feature : sheet.features) {
        if (feature.saveDc) {
            all.append(QString::number(*feature.saveDc));
        }
    }
    all.removeDuplicates();
    return {all.isEmpty() ? u"–"_s : all.join(", "_L1), all.value(0).toInt()};
}

} // namespace

Table PartyGlance::table(const QList<Character> &party)
{
    using enum Table::Content;
    //: Armour class.
    const QString armorClass = tr("AC");
    //: Hit points.
    const QString hitPoints = tr("HP");
    Table glance{.columns = {{tr("Name"), Name, true},
                             {tr("Class"), Name},
                             {armorClass, Number, true},
                             {hitPoints, Number, true},
                             {tr("Perception")},
                             {tr("Insight")},
                             {tr("Investigation")},
                             {tr("Save DC")},
                             {tr("Speed")},
                             {tr("Languages"), Name}}};
    for (const Character &member : party) {
        const Sheet sheet = deriveSheet(member, rulesFor(member, QLocale()));
        glance.rows.append({{Wording::name(member)},
                            {sheet.career()},
                            figureCell(sheet.armorClass),
                            figureCell(sheet.hitPoints),
                            figureCell(sheet.passivePerception),
                            passiveCell(sheet, u"insight"_s),
                            passiveCell(sheet, u"investigation"_s),
                            saveDcCell(sheet),
                            figureCell(sheet.speed, Wording::Unit::Distance),
                            {sheet.languages.join(", "_L1)}});
    }
    return glance;
}

QString PartyGlance::legend()
{
    return tr("Perception, Insight and Investigation are passive scores: what each notices with no roll.");
}

Report PartyGlance::report(const QList<Character> &party)
{
    const auto paint = [party](Pages &pages) {
        TableStyle style;
        style.accent = ink::accent;
        style.shade = ink::wash;
        TablePages paper(pages, tr("The party"), {}, style);
        paper.addTableOnThisPage(table(party), {legend()});
        if (constexpr qsizetype leavesRoom = 8; party.size() <= leavesRoom) {
            paper.addBox(tr("Notes"));
        }
    };
    return {tr("The party"), QPageLayout::Landscape, paint};
}

} // namespace gamenight::character
