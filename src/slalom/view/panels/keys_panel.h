#pragma once

#include <QFrame>

#include <memory>

namespace gamenight::slalom {

class SlalomDocument;
class SlalomActions;
namespace Ui {
class KeysPanel;
}

/// A reminder of the keys, with the switches that are wanted in the middle of a game.
class KeysPanel : public QFrame
{
    Q_OBJECT

public:
    KeysPanel(const SlalomDocument &document, const SlalomActions &actions, QWidget *parent);
    ~KeysPanel() override;

private:
    void showKeys();

    const SlalomDocument &m_document;
    std::unique_ptr<Ui::KeysPanel> m_ui;
};

} // namespace gamenight::slalom
