#include "app/about.h"

#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/view/icons.h"
#include "common/view/theme.h"
#include "ui_about_dialog.h"

namespace gamenight::app {

void showAbout(QWidget *parent)
{
    QDialog dialog(parent);
    Ui::AboutDialog ui;
    ui.setupUi(&dialog);
    ui.icon->setPixmap(programIcon().pixmap(QSize(80, 80), dialog.devicePixelRatio()));
    ui.name->setFont(scaledFont(dialog.font(), 1.8, QFont::Bold));
    ui.version->setText(QCoreApplication::translate("gamenight::app::AboutDialog", "Version %1, with Qt %2")
                            .arg(QCoreApplication::applicationVersion(), QLatin1StringView(qVersion())));
    // Legal notices, which their licence wants word for word: they are not translated.
    ui.notices->setPlainText(QString::fromUtf8(readFile(u":/app/attribution.txt"_s, 1 << 16)).trimmed());
    dialog.exec();
}

} // namespace gamenight::app
