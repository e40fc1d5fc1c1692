#include "bowling/view/club/club_widgets.h"

#include "common/view/theme.h"

#include <QAccessible>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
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

QString dateText(QDate date)
{
    //: A date format of QLocale: the day, the month's short name, the year
    return QLocale().toString(date, QCoreApplication::translate("ClubWidgets", "d MMM yyyy"));
}

void showComplaint(QLabel &label, const QString &complaint)
{
    QPalette palette;
    palette.setColor(QPalette::WindowText, colors(label.window()->palette()).bad);
    label.setPalette(palette);
    label.setText(complaint);
    label.setVisible(!complaint.isEmpty());
    if (!complaint.isEmpty()) {
        QAccessibleEvent alert(&label, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

bool attemptIn(QLabel &label, const std::function<void()> &work)
{
    try {
        work();
    } catch (const std::exception &error) {
        showComplaint(label, QString::fromUtf8(error.what()));
        return false;
    }
    showComplaint(label, {});
    return true;
}

} // namespace gamenight::bowling
