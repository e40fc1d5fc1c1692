#pragma once

#include "slalom/view/key_bindings.h"

#include <QDialog>

#include <memory>

namespace gamenight::slalom {

namespace Ui {
class KeysDialog;
}

/// A button for each control: press it, then the key that it should have.
class KeysDialog : public QDialog
{
    Q_OBJECT

public:
    KeysDialog(KeyBindings keys, QWidget *parent);
    ~KeysDialog() override;

    [[nodiscard]] const KeyBindings &keys() const { return m_keys; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void listenFor(std::optional<Control> control);

    std::unique_ptr<Ui::KeysDialog> m_ui;
    KeyBindings m_keys;
    QList<QPushButton *> m_buttons;
    std::optional<Control> m_listening;
};

} // namespace gamenight::slalom
