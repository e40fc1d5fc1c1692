#include "character/view/pages/beasts_page.h"

#include "character/report/wording.h"
#include "character/view/widgets/summary_list.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"

#include <QMenu>
#include <QPushButton>

namespace gamenight::character {

BeastsPage::BeastsPage(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_list(new SummaryList)
    , m_choices(new QMenu(this))
{
    m_list->setObjectName(u"beastList"_s);
    m_list->setAccessibleName(tr("Beasts"));
    m_list->setEmptyText(tr("No beast yet. Click Choose beasts."));
    QPushButton *choose = namedButton(u"chooseBeasts"_s, tr("Choose beasts"));
    choose->setMenu(m_choices);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(withTerms(m_list), 1);
    column->addWidget(choose, 0, Qt::AlignLeft);
    connect(m_choices, &QMenu::aboutToShow, this, [this] {
        m_choices->clear();
        for (const Choice &choice : sheet().choices) {
            if (choice.kind == ChoiceKind::Beast) {
                m_choices->addAction(plainLabel(Wording::progress(choice)), this,
                                     [this, key = choice.key] { emit choiceRequested(key); });
            }
        }
    });
}

bool BeastsPage::isNeeded(const Sheet &sheet)
{
    return std::ranges::count(sheet.choices, ChoiceKind::Beast, &Choice::kind) > 0 || !sheet.wildShapes.isEmpty();
}

void BeastsPage::refresh()
{
    QList<SummaryList::Row> rows;
    const auto add = [&rows](const Beast &beast) {
        rows.append({.title = beast.name, .note = beast.headline(), .summary = beast.lines(QLocale()).join(u'\n')});
    };
    std::ranges::for_each(sheet().beasts, add);
    const qsizetype picked = rows.size();
    for (const Beast *beast : sheet().wildShapes) {
        if (std::ranges::count(sheet().beasts, beast->id, &Beast::id) == 0) {
            add(*beast);
        }
    }
    if (rows.size() > picked) {
        rows.insert(picked, {.title = tr("Other forms that your level allows"), .heading = true});
    }
    m_list->setRows(rows);
}

} // namespace gamenight::character
