#pragma once

#include "slalom/view/slalom_settings.h"

#include <QDialog>

#include <memory>

class QComboBox;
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
    /// It offers the last party's choices. There is a seed for as many courses as a cup can have.
    PartyDialog(const SlalomSettings &settings, std::vector<quint64> seeds, QWidget *parent);
    ~PartyDialog() override;

    /// Set once the dialog is accepted.
    [[nodiscard]] const std::optional<Party> &party() const { return m_party; }
    void accept() override;

protected:
    /// Enter after a name goes on to the next. On a line that was not typed in, it starts the party.
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addPlayer(const Party::Player &player);
    /// Whoever had that jacket gets the one that nobody has now.
    void keepJacketsApart(const QComboBox *changed);

    std::unique_ptr<Ui::PartyDialog> m_ui;
    std::vector<quint64> m_seeds;
    QList<QLineEdit *> m_names;
    QList<QComboBox *> m_levels;
    QList<QComboBox *> m_jackets;
    std::optional<Party> m_party;
};

} // namespace gamenight::slalom
