#pragma once

class QWidget;

namespace gamenight::app {

void showAbout(QWidget *parent);

} // namespace gamenight::app
