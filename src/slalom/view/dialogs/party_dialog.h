#pragma once

#include "slalom/model/party.h"

#include <QDialog>

#include <memory>

class QLineEdit;

namespace gamenight::slalom {

namespace Ui {
class PartyDialog;
}

/// Asks who is playing, and stays open until the names make a party.
class PartyDialog : public QDialog
{
    Q_OBJECT

public:
    PartyDialog(const QStringList &lastPlayers, QWidget *parent);
    ~PartyDialog() override;

    /// Set once the dialog is accepted.
    [[nodiscard]] const std::optional<Party> &party() const { return m_party; }
    void accept() override;

protected:
    /// Enter after a name goes on to the next. On a line that was not typed in, it starts the party.
    void keyPressEvent(QKeyEvent *event) override;

private:
    std::unique_ptr<Ui::PartyDialog> m_ui;
    QList<QLineEdit *> m_names;
    std::optional<Party> m_party;
};

} // namespace gamenight::slalom
