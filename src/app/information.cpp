#include "app/information.h"

#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/view/theme.h"
#include "ui_about_dialog.h"
#include "ui_help_dialog.h"

#include <QTextTable>

namespace gamenight::app {

void showAbout(QWidget *parent)
{
    QDialog dialog(parent);
    Ui::AboutDialog ui;
    ui.setupUi(&dialog);
    ui.icon->setPixmap(QIcon(u":/app/gamenight.svg"_s).pixmap(QSize(80, 80), dialog.devicePixelRatio()));
    ui.name->setFont(scaledFont(dialog.font(), 1.8, QFont::Bold));
    ui.version->setText(QCoreApplication::translate("gamenight::app::AboutDialog", "Version %1, with Qt %2")
                            .arg(QCoreApplication::applicationVersion(), QLatin1StringView(qVersion())));
    // Legal notices, which their licence wants word for word: they are not translated.
    ui.notices->setPlainText(QString::fromUtf8(readFile(u":/app/attribution.txt"_s, 1 << 16)).trimmed());
    dialog.exec();
}

void showHelp(QWidget *parent, const QString &subject, const QString &markdown)
{
    QDialog dialog(parent);
    Ui::HelpDialog ui;
    ui.setupUi(&dialog);
    dialog.setWindowTitle(QCoreApplication::translate("gamenight::app::HelpDialog", "Help: %1").arg(subject));
    ui.text->document()->setDocumentMargin(14);
    ui.text->setMarkdown(markdown);
    // A document leaves out the gap between lines that the typeface counts on.
    QTextCursor whole(ui.text->document());
    whole.select(QTextCursor::Document);
    QTextBlockFormat airy;
    airy.setLineHeight(125, QTextBlockFormat::ProportionalHeight);
    whole.mergeBlockFormat(airy);
    for (QTextFrame *frame : ui.text->document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(colors(dialog.palette()).border);
            format.setCellPadding(5);
            table->setFormat(format);
        }
    }
    dialog.exec();
}

} // namespace gamenight::app
