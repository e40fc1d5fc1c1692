#pragma once

#include <QFrame>

#include <memory>

namespace gamenight::slalom {

class SlalomDocument;
namespace Ui {
class StatusPanel;
}

/// The score, the gates left and the clock.
class StatusPanel : public QFrame
{
    Q_OBJECT

public:
    StatusPanel(const SlalomDocument &document, QWidget *parent);
    ~StatusPanel() override;

private:
    void showWho();
    void showFigures();

    const SlalomDocument &m_document;
    std::unique_ptr<Ui::StatusPanel> m_ui;
};

} // namespace gamenight::slalom
