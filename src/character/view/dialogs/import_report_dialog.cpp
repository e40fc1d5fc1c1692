#include "character/view/dialogs/import_report_dialog.h"

#include "character/model/homebrew.h"
#include "character/model/sheet.h"
#include "character/report/wording.h"
#include "character/store/import/import_character.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QTextBrowser>

namespace gamenight::character {

namespace {

/// Beyond this, short subjects run on in one paragraph.
constexpr int mostSubjectsListed = 4;
constexpr int longestShortSubject = 45;

QString reportHtml(const ImportReport &report)
{
    QString html;
    for (const ImportReport::Section &section : report.sections()) {
        QStringList subjects = section.subjects;
        const bool runOn = subjects.size() > mostSubjectsListed &&
                           std::ranges::max(subjects, {}, &QString::size).size() <= longestShortSubject;
        std::ranges::transform(subjects, subjects.begin(), &QString::toHtmlEscaped);
        html += uR"(<p style="margin: 8px 0 2px 0"><b>%1</b></p><p style="margin: 0 0 6px 14px">%2</p>)"_s.arg(
            section.heading.toHtmlEscaped(), subjects.join(runOn ? u" · "_s : u"<br>"_s));
    }
    return html;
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

    auto *report = new QTextBrowser;
    report->setObjectName(u"importReport"_s);
    report->setAccessibleName(tr("What needs a look"));
    report->setTabChangesFocus(true);
    report->setPlaceholderText(tr("Our rules have all of it."));
    report->document()->setDocumentMargin(space::medium);
    report->setHtml(reportHtml(imported.report));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Add to my roster"));
    makePrimary(buttons->button(QDialogButtonBox::Ok));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(space::small);
    column->addWidget(plainTextLabel(Wording::name(imported.character), "title"));
    column->addWidget(plainTextLabel(Wording::headline(sheet), "muted"));
    column->addLayout(figures);
    column->addWidget(report, 1);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Ok)->setFocus();
    resize((QSize(46, 36) * fontMetrics().lineSpacing()).boundedTo(screen()->availableSize() * 0.9));
}

} // namespace gamenight::character
