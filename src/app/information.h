#pragma once

#include <QString>

class QWidget;

// The dialogs of the Help menu.
namespace gamenight::app {

void showAbout(QWidget *parent);
void showHelp(QWidget *parent, const QString &subject, const QString &markdown);

} // namespace gamenight::app
