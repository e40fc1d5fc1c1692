#include "character/report/character_report.h"

#include "character/model/homebrew.h"
#include "character/report/sheet_body.h"
#include "character/report/sheet_head.h"
#include "character/report/spell_page.h"
#include "character/report/wording.h"
#include "common/model/strings.h"

namespace gamenight::character {

namespace {

QString sheetFootnote(const Character &character)
{
    const QString source = character.edition() == Edition::Srd2014 ? u"SRD 5.1"_s : u"SRD 5.2"_s;
    //: %1 is "SRD 5.1" or "SRD 5.2".
    const QString credit = QCoreApplication::translate("CharacterReport", "Rules: %1, CC BY 4.0.").arg(source);
    return character.overrides().isEmpty() ? credit : Wording::overrideLegend() + u' ' + credit;
}

void paintCharacter(Pages &pages, const Character &character)
{
    const Rules rules = rulesFor(character, QLocale());
    const Sheet sheet = deriveSheet(character, rules);
    ColumnFlow flow(pages, Wording::name(character), sheetFootnote(character));
    const qreal top = SheetHead(pages.painter(), character, sheet).paint(flow.body().width());
    SheetBody(flow, character, sheet).paint(top);
    if (SpellPage::isNeeded(sheet)) {
        SpellPage(flow, sheet).paint();
    }
}

} // namespace

Report characterReport(const QList<Character> &characters)
{
    const auto paint = [characters](Pages &pages) {
        pages.painter().setRenderHint(QPainter::Antialiasing);
        for (qsizetype index = 0; index < characters.size(); ++index) {
            if (index > 0) {
                pages.newPage();
            }
            paintCharacter(pages, characters.at(index));
        }
    };
    //: A group of adventurers.
    const QString party = QCoreApplication::translate("CharacterReport", "Party");
    return {characters.size() == 1 ? Wording::name(characters.constFirst()) : party, QPageLayout::Portrait, paint};
}

} // namespace gamenight::character
