#include "character/view/pages/choices_page.h"

#include "character/view/widgets/summary_list.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"

#include <QAction>
#include <QVBoxLayout>

namespace gamenight::character {

namespace {

SummaryList::Row choiceRow(const Choice &choice)
{
    const QString todo = choice.kind == ChoiceKind::Scores
                             ? ChoicesPage::tr("Points are left to spend")
                             : ChoicesPage::tr("%n to choose", nullptr, choice.remaining());
    return {.title = choice.title,
            .note = choice.source,
            .summary = choice.pickedNames().join(", "_L1),
            .highlight = choice.isOpen() ? todo : QString(),
            .warning = true};
}

} // namespace

ChoicesPage::ChoicesPage(CharacterDocument &document, QAction *hitPoints, QWidget *parent)
    : SheetPart(document, parent)
    , m_list(new SummaryList)
    , m_hitPoints(hitPoints)
{
    m_list->setObjectName(u"choiceList"_s);
    m_list->setAccessibleName(tr("Choices"));
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(withTerms(m_list));
    connect(m_list, &SummaryList::rowChosen, this, [this](int row) {
        if (const QString key = m_keys.at(row); !key.isEmpty()) {
            emit choiceRequested(key);
        } else if (!m_list->rowAt(row).heading) {
            m_hitPoints->trigger();
        }
    });
}

void ChoicesPage::refresh()
{
    QList<SummaryList::Row> rows;
    m_keys.clear();
    const auto add = [&](const SummaryList::Row &row, const QString &key = {}) {
        rows.append(row);
        m_keys.append(key);
    };
    const auto addGroup = [&](const QString &title, bool open, bool optional) {
        const qsizetype before = rows.size();
        for (const Choice &choice : sheet().choices) {
            if (choice.isOpen() == open && choice.optional == optional) {
                if (rows.size() == before) {
                    add({.title = title, .heading = true});
                }
                add(choiceRow(choice), choice.key);
            }
        }
    };
    addGroup(tr("Still to choose"), true, false);
    addGroup(tr("Chosen: click to change"), false, false);
    if (character().level() > 1) {
        const bool rolled = !character().hitPointRolls().isEmpty();
        add({.title = tr("Hit points"), .summary = rolled ? tr("Rolled") : tr("The fixed value at each level")});
    }
    addGroup(tr("Beyond the rules, if your game master allows"), false, true);
    m_list->setRows(rows);
}

} // namespace gamenight::character
