#include "character/view/dialogs/glance_dialog.h"

#include "character/report/character_report.h"
#include "character/report/party_glance.h"
#include "character/report/wording.h"
#include "character/view/character_document.h"
#include "character/view/widgets/emblem_label.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/data_table.h"
#include "common/view/dialog_heading.h"
#include "common/view/printing.h"
#include "common/view/rows_model.h"
#include "common/view/theme.h"

#include <QCollator>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStandardItemModel>

namespace gamenight::character {

namespace {

/// Those left out are remembered, so that a newcomer to the roster is in the party.
constexpr auto outOfPartyKey = "character/outOfParty"_L1;

} // namespace

GlanceDialog::GlanceDialog(CharacterDocument &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_members(new QStandardItemModel(this))
    , m_rows(new RowsModel(this))
{
    setWindowTitle(tr("The party at a glance"));
    resizeInLines(this, 80, 16 + 2 * std::clamp(static_cast<int>(document.roster().size()), 4, 12));
    m_members->setHorizontalHeaderLabels({tr("Who is in the party")});
    listRoster();
    auto *members = new DataTable;
    members->setObjectName(u"members"_s);
    members->setAccessibleName(tr("Who is in the party"));
    members->setFixedWidth(fontMetrics().height() * 14);
    members->setSourceModel(m_members);
    members->setTallestRow(3);

    auto *table = new DataTable;
    table->setObjectName(u"glance"_s);
    table->setAccessibleName(windowTitle());
    table->setSourceModel(m_rows);
    table->setTallestRow(3);
    table->setEmptyText(
        tr("Tick who is in the party. A player’s file joins the list when you open it or drop it on the tab."));
    auto *middle = new QHBoxLayout;
    middle->addWidget(members);
    middle->addWidget(table, 1);
    auto *column = new QVBoxLayout(this);
    column->addWidget(plainTextLabel(PartyGlance::legend(), u"muted"_s));
    column->addLayout(middle, 1);
    column->addLayout(layOutButtons());
    addHeading(*this, "people");
    showParty();
    connect(m_members, &QStandardItemModel::itemChanged, this, &GlanceDialog::showParty);
}

QLayout *GlanceDialog::layOutButtons()
{
    QPushButton *page = namedButton(u"printGlance"_s, tr("&Print this page…"), "primary");
    QPushButton *sheets = namedButton(u"printSheets"_s, tr("Print their &sheets…"));
    QPushButton *pdf = namedButton(u"pdf"_s, tr("Save as PDF"), "quiet");
    QPushButton *leave = namedButton(u"close"_s, tr("Close"));
    auto *menu = new QMenu(this);
    menu->addAction(tr("This page…"), this, [this] { saveReportAsPdf(this, PartyGlance::report(m_party)); })
        ->setObjectName(u"pdfGlance"_s);
    menu->addAction(tr("Their sheets…"), this, [this] { saveReportAsPdf(this, characterReport(m_party)); })
        ->setObjectName(u"pdfSheets"_s);
    pdf->setMenu(menu);
    page->setDefault(true);
    m_outputs = {page, sheets, pdf};
    connect(page, &QPushButton::clicked, this, [this] { printReport(this, PartyGlance::report(m_party)); });
    connect(sheets, &QPushButton::clicked, this, [this] { printReport(this, characterReport(m_party)); });
    connect(leave, &QPushButton::clicked, this, &QDialog::reject);
    auto *row = new QHBoxLayout;
    row->addWidget(pdf);
    row->addStretch();
    row->addWidget(leave);
    row->addWidget(sheets);
    row->addWidget(page);
    return row;
}

void GlanceDialog::listRoster()
{
    const QStringList leftOut = m_document.context().settings()->value(outOfPartyKey).toStringList();
    QList<Character> roster = m_document.roster().values();
    std::ranges::sort(roster, QCollator(), Wording::name);
    for (const Character &member : std::as_const(roster)) {
        auto *item = new QStandardItem(emblemIcon(member.classId()), Wording::name(member));
        item->setEditable(false);
        item->setCheckable(true);
        item->setData(member.id(), RowIdRole);
        item->setCheckState(leftOut.contains(member.id()) ? Qt::Unchecked : Qt::Checked);
        m_members->appendRow(item);
    }
}

void GlanceDialog::showParty()
{
    m_party.clear();
    QStringList leftOut;
    for (int row = 0; row < m_members->rowCount(); ++row) {
        const QString id = m_members->item(row)->data(RowIdRole).toString();
        if (m_members->item(row)->checkState() == Qt::Checked) {
            m_party.append(m_document.roster().value(id));
        } else {
            leftOut.append(id);
        }
    }
    m_document.context().settings()->setValue(outOfPartyKey, leftOut);
    const Table glance = PartyGlance::table(m_party);
    QStringList headings;
    std::ranges::transform(glance.columns, std::back_inserter(headings), &Table::Column::title);
    QList<RowsModel::Row> rows;
    for (const QList<Table::Cell> &cells : glance.rows) {
        RowsModel::Row row{{}, m_party.at(rows.size()).id()};
        for (const Table::Cell &cell : cells) {
            row.cells.append({.text = cell.text,
                              .sortKey = cell.value ? QVariant(*cell.value) : QVariant(),
                              .strong = glance.columns.at(row.cells.size()).bold,
                              .toolTip = cell.value ? QString() : cell.text});
        }
        rows.append(row);
    }
    m_rows->setRows(headings, rows);
    for (QPushButton *button : std::as_const(m_outputs)) {
        button->setEnabled(!m_party.isEmpty());
    }
}

} // namespace gamenight::character
