#include "character/view/dialogs/number_dialog.h"
#include "character/report/glossary.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/data_table.h"
#include "common/view/dialog_heading.h"
#include "common/view/rows_model.h"
#include "common/view/theme.h"

#include <QHeaderView>
#include <QPushButton>

namespace gamenight::character {

namespace {

DataTable *sumTable(const Number &number, Wording::Unit unit)
{
    const qsizetype total = number.parts.size() == 1 ? 0 : number.parts.size();
    QList<RowsModel::Row> rows;
    for (const auto &[label, text] : Wording::steps(number, unit)) {
        const bool isTotal = rows.size() == total;
        rows.append({{{.text = label, .strong = isTotal}, {.text = text, .sortKey = 0, .strong = isTotal}}});
    }
    auto *table = new DataTable;
    auto *model = new RowsModel(table);
    model->setRows({QString(), QString()}, rows);
    table->setObjectName(u"sum"_s);
    table->setAccessibleName(NumberDialog::tr("How this number is made"));
    table->setModel(model);
    table->horizontalHeader()->hide();
    return table;
}

} // namespace

NumberDialog::NumberDialog(const QString &name, const Number &number, Wording::Unit unit, QWidget *parent)
    : QDialog(parent)
{
    m_ui.setupUi(this);
    addHeading(*this, "info");
    m_ui.title->setText(fontMetrics().elidedText(name, Qt::ElideRight, width()));
    m_ui.explanation->setText(Glossary::explain(name));
    m_ui.explanation->setHidden(m_ui.explanation->text().isEmpty());
    m_ui.numberLayout->insertWidget(m_ui.numberLayout->indexOf(m_ui.explanation) + 1, sumTable(number, unit));
    m_ui.overridden->setChecked(number.overridden);
    const MeasureScale scale = unit == Wording::Unit::Distance ? MeasureScale::distance(QLocale())
                               : unit == Wording::Unit::Weight ? MeasureScale::weight(QLocale())
                                                               : MeasureScale();
    m_ui.value->setScale(scale, -Character::maxOverride, Character::maxOverride);
    m_ui.value->setAmount(number.value);
    orderTabsByLayout(layout());
    m_ui.value->setFocus();
    m_ui.value->selectAll();
    connect(m_ui.value, &MeasureBox::valueChanged, this, [this] { m_ui.overridden->setChecked(true); });
    adjustSize();
    // Room for the window's title.
    resize(std::max(width(), fontMetrics().height() * 30), height());
}

std::optional<int> NumberDialog::ownValue() const
{
    return m_ui.overridden->isChecked() ? std::optional(m_ui.value->wholeAmount()) : std::nullopt;
}

} // namespace gamenight::character
