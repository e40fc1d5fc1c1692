#pragma once

#include <QWidget>

namespace gamenight::bowling {

class BarChart;
class SheetDocument;

/// Takes the place of the pad once the game is over: the podium, or how a lone bowler did.
class ResultPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ResultPanel(SheetDocument &document, QWidget *parent = nullptr);

signals:
    void copyRequested();

private:
    void showResult();

    SheetDocument &m_document;
    BarChart *m_chart;
};

} // namespace gamenight::bowling
