#include "character/view/dialogs/import_report_dialog.h"

#include "character/model/homebrew.h"
#include "character/model/sheet.h"
#include "character/report/wording.h"
#include "character/store/import/import_character.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/data_table.h"
#include "common/view/dialog_heading.h"
#include "common/view/rows_model.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace gamenight::character {

namespace {

/// Beyond this, short subjects run on in one row.
constexpr int mostSubjectsListed = 4;
constexpr int longestShortSubject = 45;

QList<RowsModel::Row> reportRows(const ImportReport &report)
{
    QList<RowsModel::Row> rows;
    for (const auto &[heading, subjects] : report.sections()) {
        const bool runOn = subjects.size() > mostSubjectsListed &&
                           std::ranges::max(subjects, {}, &QString::size).size() <= longestShortSubject;
        QString shownOnce = heading;
        for (const QString &subject : runOn ? QStringList(subjects.join(u" · "_s)) : subjects) {
            const RowsModel::Cell kind{.text = std::exchange(shownOnce, {}), .strong = true};
            rows.append({{kind, {subject}}});
        }
    }
    return rows;
}

} // namespace

ImportReportDialog::ImportReportDialog(const ImportedCharacter &imported, QWidget *parent)
    : QDialog(parent)
{
    setObjectName(u"importReportDialog"_s);
    setWindowTitle(tr("Import from %1").arg(imported.program));
    const Sheet sheet = deriveSheet(imported.character, rulesFor(imported.character, QLocale()));

    auto *figures = new QHBoxLayout;
    const auto addFigure = [figures](const QString &caption, int value) {
        auto *tile = new FigureTile(caption);
        tile->setFigure(QString::number(value));
        figures->addWidget(tile, 1);
    };
    addFigure(tr("Hit points"), sheet.hitPoints.value);
    addFigure(tr("AC"), sheet.armorClass.value);
    for (const Ability ability : allAbilities) {
        addFigure(abilityShortName(ability), sheet.abilities[ability].score.value);
    }

    auto *notes = new RowsModel(this);
    notes->setRows({tr("What needs a look"), tr("Which")}, reportRows(imported.report));
    auto *report = new DataTable;
    report->setObjectName(u"importReport"_s);
    report->setAccessibleName(tr("What needs a look"));
    report->setEmptyText(tr("Our rules have all of it."));
    report->setModel(notes);
    report->setWideColumn(1);
    report->setWrapsText();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Add to my roster"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(space::small);
    column->addWidget(plainTextLabel(Wording::name(imported.character), "title"));
    column->addWidget(plainTextLabel(Wording::headline(sheet), "muted"));
    column->addLayout(figures);
    column->addWidget(report, 1);
    column->addWidget(buttons);
    addHeading(*this, "import");
    buttons->button(QDialogButtonBox::Ok)->setFocus();
    resizeInLines(this, 58, 22 + 2 * std::clamp(notes->rowCount(), 2, 10));
}

} // namespace gamenight::character
