#include "bowling/view/club/club_widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableView>

namespace gamenight::bowling {

void styleAsList(QTableView &table)
{
    constexpr int rowPadding = 10;
    table.verticalHeader()->hide();
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + rowPadding);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setStretchLastSection(true);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
}

void setColumnDigits(QTableView &table, int column, int digits)
{
    const int wanted = digits * table.fontMetrics().horizontalAdvance(u'0');
    table.setColumnWidth(column, std::max(wanted, table.horizontalHeader()->sectionSizeHint(column)));
}

void fitToTexts(QBoxLayout &dialogLayout)
{
    constexpr int digitsWide = 60;
    dialogLayout.addStrut(digitsWide * dialogLayout.parentWidget()->fontMetrics().horizontalAdvance(u'0'));
    dialogLayout.setSizeConstraint(QLayout::SetFixedSize);
}

} // namespace gamenight::bowling
