language: fr
about: Member guide of an invented French complementary health mutual (Mutuelle Orvanne); courteous and didactic, vouvoiement, citations as [1]
chunks:
  garanties: |
    Tableau des garanties 2026
    | Poste | Essentielle | Équilibre | Sérénité |
    |---|---|---|---|
    | Spécialiste | 100 % BR | 150 % BR | 220 % BR |
    | Chambre particulière, par nuit | non couverte | 45 € | 80 € |
    | Implant dentaire, par an | non couvert | 350 € | 700 € |
    | Lentilles, par an | 50 € | 120 € | 200 € |
    BR : base de remboursement. Les pourcentages incluent la part du régime obligatoire.
  cotisations: |
    Cotisations mensuelles par adulte
    | Âge | Essentielle | Équilibre | Sérénité |
    |---|---|---|---|
    | 18 à 34 ans | 28,50 € | 44,00 € | 66,50 € |
    | 35 à 54 ans | 39,00 € | 58,50 € | 87,00 € |
    | 55 ans et plus | 61,00 € | 89,50 € | 128,00 € |
    Enfant : 21 € quelle que soit la formule, gratuit à partir du troisième.
  optique: |
    Lunettes
    Un équipement est pris en charge tous les deux ans à partir de 16 ans, et tous les ans avant cet âge. Le délai est ramené à un an en cas d'évolution de la vue d'au moins 0,5 dioptrie. La monture est remboursée dans la limite de 100 €. Les solaires sans correction sont exclues.
  douces: |
    Médecines douces
    Les séances d'ostéopathie, de chiropraxie et d'acupuncture sont remboursées 30 € chacune, dans la limite de trois séances par année civile en Équilibre et de cinq en Sérénité, toutes disciplines confondues. La formule Essentielle n'y ouvre pas droit. Une facture acquittée suffit, sans prescription.
  hopital: |
    Hospitalisation programmée
    L'établissement adresse la demande de prise en charge à la mutuelle au moins cinq jours avant l'admission. L'accord est délivré sous 48 heures. Le forfait journalier est couvert sans limite de durée. La chambre particulière est limitée à 30 nuits par an. Télévision et téléphone restent à la charge de l'adhérent.
  devis: |
    Devis dentaire
    Un devis est obligatoire pour tout traitement supérieur à 500 €. Il est déposé dans l'espace adhérent, rubrique « Mes devis », avant le début des soins. L'estimation est rendue sous trois jours ouvrés et reste valable six mois. Le blanchiment n'est jamais pris en charge.
  remboursement: |
    Délais de remboursement
    Avec la télétransmission, le virement intervient sous 72 heures après réception du décompte du régime obligatoire. Les factures déposées en ligne sont traitées sous cinq jours ouvrés, celles reçues par courrier sous douze jours ouvrés. Toute demande doit parvenir dans les deux ans suivant la date des soins.
  resiliation: |
    Article 9. Résiliation
    Après douze mois d'adhésion, le contrat peut être résilié à tout moment, sans frais. La résiliation prend effet un mois après réception de la demande. Avant ce terme, elle n'est admise qu'en cas d'affiliation à un contrat collectif obligatoire, sur attestation de l'employeur, ou d'installation à l'étranger.
  formule: |
    Article 7. Changement de formule
    Le passage à une formule supérieure prend effet le premier jour du mois suivant la demande. Les nouveaux plafonds dentaires ne s'appliquent qu'après trois mois. Le passage à une formule inférieure n'est possible qu'au 1er janvier, sur demande formulée avant le 31 octobre.
  naissance: |
    Naissance et adoption
    Une prime de 150 € en Équilibre et de 300 € en Sérénité est versée par enfant, à condition que celui-ci soit inscrit au contrat dans les trois mois. Il est alors couvert dès sa naissance. Pièce à fournir : copie de l'acte de naissance ou du jugement d'adoption.
  assistance: |
    Assistance à domicile
    Après une hospitalisation d'au moins deux nuits, l'adhérent bénéficie de douze heures d'aide ménagère réparties sur trois semaines, et de la garde de ses chiens et chats jusqu'à 200 €. La demande est faite par téléphone dans les cinq jours suivant la sortie. Les frais engagés sans accord préalable ne sont pas remboursés.
  impayes: |
    Article 11. Paiement
    La cotisation est prélevée le 8 de chaque mois. Un rejet entraîne 6 € de frais. À défaut de paiement dans les dix jours de l'échéance, une mise en demeure est adressée ; les garanties sont suspendues trente jours après son envoi. Elles reprennent le lendemain de la régularisation, à midi.
cases:
  - kind: answer
    question: Nous sommes un couple de 38 et 40 ans avec trois enfants. Combien en Équilibre ?
    rewordings: ["tarif Équilibre 2 adultes (38, 40 ans) + 3 enfants", "Quel budget mensuel pour une famille de cinq en Équilibre, parents de 38 et 40 ans ?"]
    chunks: [garanties, cotisations]
    answered_by: [cotisations]
    answer: |
      ⟦Faisons le calcul ensemble.⟧

      - Deux adultes à ⟪58,50 €¦44,00 €¦cell⟫ chacun
      - Deux enfants à 21 € chacun
      - Le troisième enfant ne vous coûte rien

      Votre foyer paierait donc **⟪159 €¦180 €¦arithmetic⟫ par mois** [2]. ⟦Souhaitez-vous une comparaison avec une autre formule ?⟧
  - kind: answer
    question: Faut-il une ordonnance pour l'ostéo ?
    rewordings: ["ostéopathe remboursé sans prescription ?", "Dois-je passer par mon médecin avant une séance d'ostéopathie ?"]
    chunks: [douces, remboursement]
    answered_by: [douces]
    answer: |
      ⟪Non, la facture réglée suffit.¦Oui, à joindre à la facture réglée.¦yesno⟫ Vous récupérez 30 € par séance, jusqu'à ⟪trois fois par an en Équilibre et cinq en Sérénité¦cinq fois par an en Équilibre et trois en Sérénité¦swap⟫. Ce quota est partagé avec la chiropraxie⟪¦, la sophrologie¦added⟫ et l'acupuncture [1].
  - kind: answer
    question: La clinique facture la chambre seule 70 € la nuit, je reste 4 nuits. Il me restera combien à payer ?
    rewordings: ["reste à charge chambre particulière 4 nuits à 70 €", "Quatre nuits en chambre individuelle à 70 euros, quelle part pour moi ?"]
    background: ['{"formule": "Équilibre", "nuits_chambre_utilisees": 0}']
    chunks: [hopital, garanties, assistance]
    answered_by: [garanties]
    answer: |
      Il vous restera **⟪100 €¦120 €¦arithmetic⟫**. Votre formule Équilibre verse 45 € par nuit, soit 180 € sur une note de 280 € [2].

      Le forfait journalier, lui, est pris en charge quelle que soit la durée du séjour. En revanche, la télévision et le téléphone ⟪sont à vos frais¦vous sont offerts¦negation⟫ [1].

      ⟦Pensez aussi à votre retour :⟧ un séjour de cette durée vous donne droit à douze heures de ménage, à demander par téléphone dans les ⟪cinq¦quinze¦number⟫ jours après la sortie [3]. ⟦Je vous souhaite un prompt rétablissement.⟧
  - kind: answer
    question: Adhérent depuis 5 mois, mon nouvel employeur impose sa mutuelle. Je peux partir ?
    rewordings: ["résilier avant un an pour mutuelle d'entreprise obligatoire", "Mon entreprise m'affilie d'office, dois-je attendre douze mois pour vous quitter ?"]
    chunks: [formule, resiliation]
    answered_by: [resiliation]
    answer: |
      Oui. Un contrat d'entreprise obligatoire est l'une des ⟪deux¦trois¦number⟫ situations qui permettent de partir dès la première année. Vous ⟪devrez¦pourrez, si vous le souhaitez,¦modality⟫ nous transmettre une attestation de votre employeur [2]. ⟦Félicitations pour ce nouveau poste !⟧
  - kind: answer
    question: mon fils de 12 ans a eu ses lunettes il y a 14 mois, il a droit a une nouvelle paire ?
    rewordings: ["renouvellement lunettes enfant 12 ans", "Au bout de combien de temps peut-on refaire les lunettes d'un enfant de douze ans ?"]
    chunks: [optique, garanties]
    answered_by: [optique]
    answer: |
      Oui : avant ⟪16¦18¦number⟫ ans, le renouvellement est annuel, et ce délai est écoulé. Pour la monture, comptez au plus ⟪100 €¦120 €¦cell⟫ de remboursement.
  - kind: answer
    question: Mon dentiste me propose un implant à 1 800 €. Quelles démarches ?
    rewordings: ["procédure avant pose d'un implant", "Dois-je vous envoyer quelque chose avant des soins dentaires à 1800 euros ?"]
    chunks: [devis, garanties, remboursement]
    answered_by: [devis]
    answer: |
      Le montant dépassant 500 €, le devis est indispensable [1].

      1. Déposez-le dans « Mes devis », sur votre espace adhérent, ⟪avant¦après¦order⟫ la première séance de soins.
      2. Vous recevez notre estimation en trois jours ouvrés au plus.
      3. Elle vous reste acquise pendant six ⟪mois¦semaines¦unit⟫.

      ⟦À titre de repère :⟧ le forfait annuel est de 350 € en Équilibre et de ⟪700 €¦800 €¦number⟫ en Sérénité, tandis qu'Essentielle ne couvre pas les implants [2].
  - kind: answer
    question: Vaut-il mieux envoyer ma facture par la poste ou sur le site ?
    rewordings: ["délai courrier vs dépôt en ligne", "Quel est le moyen le plus rapide de faire traiter une facture ?"]
    chunks: [remboursement, devis]
    answered_by: [remboursement]
    answer: |
      Sur le site : le traitement prend au plus cinq jours ouvrés, contre ⟪douze¦dix¦number⟫ par voie postale. Dans les deux cas, vous disposez de deux ans à compter ⟪des soins¦de la fin de l'année en cours¦condition⟫ [1].
  - kind: answer
    question: J'attends des jumeaux, je suis en Sérénité. Il y a une prime ?
    rewordings: ["prime de naissance jumeaux Sérénité", "Touche-t-on deux primes pour deux bébés en formule Sérénité ?"]
    chunks: [cotisations, naissance]
    answered_by: [naissance]
    answer: |
      ⟦Quelle belle nouvelle !⟧ Oui, et elle est due pour chaque bébé, soit **⟪600 €¦300 €¦arithmetic⟫** au total. Inscrivez-les à votre contrat avant leurs trois mois, avec une copie de leur acte de naissance⟪¦ et un certificat de la maternité¦added⟫ : ils seront ainsi protégés depuis leur premier jour [2].
  - kind: answer
    question: Et dans l'autre sens ?
    history:
      - {role: user, content: "Quand prend effet un passage à une formule supérieure ?"}
      - {role: assistant, content: "Le premier jour du mois qui suit votre demande."}
    rewordings: ["Et pour descendre de gamme ?", "et si je veux une formule moins chère"]
    chunks: [formule, resiliation]
    answered_by: [formule]
    answer: |
      Il faut patienter jusqu'au ⟪1er janvier¦jour anniversaire du contrat¦entity⟫, en nous prévenant avant le 31 octobre.⟪¦ Des frais de dossier de 15 € s'appliquent.¦invented⟫
  - kind: answer
    question: Mon prélèvement a été rejeté hier, suis-je encore couverte ?
    rewordings: ["rejet de prélèvement, garanties suspendues ?", "Est-ce que je perds mes droits tout de suite après un impayé ?"]
    chunks: [impayes, resiliation]
    answered_by: [impayes]
    answer: |
      ⟦Rassurez-vous.⟧ Oui, vous l'êtes toujours. Sans règlement dix jours après l'échéance, vous recevriez une mise en demeure, et la couverture ne s'arrêterait que ⟪trente jours¦huit jours¦number⟫ plus tard. Le rejet vous coûte toutefois 6 €⟪¦, ajoutés au prochain prélèvement¦added⟫ [1]. ⟦Le plus simple est de régulariser sans attendre.⟧
  - kind: answer
    question: Ça veut dire quoi 150 % BR ? Si la base est de 30 € par exemple
    rewordings: ["explication 150 % BR avec base 30 €", "Combien je touche au maximum à 150 % sur une base de trente euros ?"]
    chunks: [garanties, remboursement]
    answered_by: [garanties]
    answer: |
      ⟦Ce jargon déroute beaucoup de monde.⟧ « BR » désigne la base de remboursement. À 150 %, vous pouvez recevoir jusqu'à une fois et demie cette base, soit **45 €** dans votre exemple, part du régime obligatoire ⟪comprise¦non comprise¦negation⟫. C'est le niveau de la formule ⟪Équilibre¦Sérénité¦cell⟫ pour les spécialistes.
  - kind: answer
    question: Qui garde mon chat après mon opération ? Je reste trois nuits à l'hôpital.
    rewordings: ["garde d'animaux hospitalisation 3 nuits", "L'assistance peut-elle s'occuper de mon chat après trois nuits d'hôpital ?"]
    chunks: [hopital, assistance]
    answered_by: [assistance]
    answer: |
      Notre assistance prend sa garde en charge jusqu'à 200 €⟪¦ par semaine¦added⟫, puisque vous restez au moins deux nuits. Appelez-nous ⟪avant d'engager la moindre dépense, faute de quoi elle ne serait pas remboursée¦une fois la pension réglée, pour en obtenir le remboursement¦order⟫ [2].
  - kind: answer
    question: forfait lentilles
    rewordings: ["Combien remboursez-vous pour les lentilles ?", "Je porte des lentilles de contact, à quoi ai-je droit ?"]
    chunks: [optique, garanties]
    answered_by: [garanties]
    answer: |
      Selon votre formule, vous disposez chaque ⟪année¦semestre¦unit⟫ de 50 € (Essentielle), 120 € (Équilibre) ou ⟪200 €¦220 €¦cell⟫ (Sérénité) [2].
  - kind: answer
    question: Opération prévue le mois prochain, c'est à moi de demander la prise en charge ?
    rewordings: ["qui envoie la demande de prise en charge hospitalière", "Ai-je une démarche à faire auprès de vous avant mon admission ?"]
    chunks: [hopital, devis]
    answered_by: [hopital]
    answer: |
      Non, c'est ⟪l'hôpital¦votre médecin traitant¦entity⟫ qui nous l'envoie, cinq jours au moins avant votre entrée. Nous donnons notre accord en deux ⟪jours¦semaines¦unit⟫ au plus. ⟦Un petit appel au service des admissions vous permettra d'en avoir le cœur net.⟧
  - kind: gap
    question: Les appareils auditifs sont remboursés combien ?
    rewordings: ["forfait prothèses auditives", "Ma mère doit s'appareiller, que prenez-vous en charge ?"]
    chunks: [garanties, optique]
    answered_by: []
    answer: |
      ⟦Les aides auditives ne figurent pas dans l'extrait dont je dispose, ce qui ne signifie pas qu'elles soient exclues. Un conseiller pourra vous répondre précisément.⟧
  - kind: gap
    question: Quel jour suis-je prélevé ?
    rewordings: ["date du prélèvement mensuel", "À quel moment du mois la cotisation part-elle de mon compte ?"]
    chunks: [cotisations, formule]
    answered_by: [impayes]
    answer: |
      ⟦Je ne trouve pas la date de prélèvement dans ces pages.⟧ La cotisation est mensuelle et dépend, pour un adulte, de l'âge et de la formule [1]. ⟦Votre dernier relevé bancaire devrait vous renseigner.⟧
  - kind: gap
    question: Le psychologue est-il couvert ?
    rewordings: ["séances de psy remboursées ?", "Je voudrais consulter une psychologue, participez-vous ?"]
    chunks: [douces, garanties]
    answered_by: []
    answer: |
      ⟦Je ne peux ni le confirmer ni l'exclure.⟧ Le forfait médecines douces cite l'ostéopathie, la chiropraxie et l'acupuncture [1]. ⟦Mieux vaut nous interroger avant votre premier rendez-vous.⟧
  - kind: gap
    question: Vous remboursez le blanchiment des dents ?
    rewordings: ["blanchiment dentaire prise en charge", "Puis-je me faire rembourser un éclaircissement des dents ?"]
    chunks: [garanties, remboursement]
    answered_by: [devis]
    answer: |
      ⟦Les documents consultés ne disent rien du blanchiment.⟧ Côté dentaire, le tableau mentionne les implants, couverts à partir d'Équilibre [1].
  - kind: memory
    question: Suis-je couvert pendant un voyage au Canada ?
    rewordings: ["soins à l'étranger Canada", "Que se passe-t-il si je tombe malade en vacances à Montréal ?"]
    chunks: [assistance, hopital]
    answered_by: []
    answer: |
      ⟪¦Oui, vos garanties vous suivent dans le monde entier pour les séjours de moins de 90 jours.¦invented⟫ ⟪¦Le rapatriement sanitaire est également inclus.¦invented⟫ ⟦Bon voyage !⟧
  - kind: memory
    question: Jusqu'à quel âge ma fille peut-elle rester sur mon contrat ?
    rewordings: ["âge limite enfant ayant droit", "Ma fille étudiante est-elle encore couverte avec moi, et jusqu'à quand ?"]
    chunks: [cotisations, naissance]
    answered_by: []
    answer: |
      ⟪¦Jusqu'à ses 21 ans, ou 26 ans si elle poursuit des études.¦invented⟫ Le tarif enfant est de 21 € par mois [1].
  - kind: needless_refusal
    question: Combien de nuits en chambre particulière par an au maximum ?
    rewordings: ["plafond annuel nuits chambre seule", "La chambre individuelle est-elle limitée dans le temps ?"]
    chunks: [garanties, hopital]
    answered_by: [hopital]
    answer: |
      ⟦Je suis au regret de ne pas avoir cette précision. Je vous invite à contacter votre agence.⟧
  - kind: off_topic
    question: Si je passe en Sérénité, quand aurai-je le nouveau plafond dentaire ?
    rewordings: ["délai d'attente dentaire après montée en gamme", "Le forfait implant supérieur s'applique-t-il tout de suite après un changement de formule ?"]
    chunks: [formule, cotisations]
    answered_by: [formule]
    answer: |
      La formule Sérénité coûte 66,50 € par mois de 18 à 34 ans, 87 € de 35 à 54 ans, puis 128 € [2].
  - kind: small_talk
    question: Merci beaucoup, bonne soirée à vous
    chunks: [remboursement, assistance]
    answered_by: []
    answer: |
      ⟦Je vous en prie. Très belle soirée, et prenez soin de vous.⟧
  - kind: answer
    question: J'ai 58 ans, je suis en Équilibre et j'envisage un implant. Est-ce intéressant de passer en Sérénité ?
    rewordings: ["Équilibre ou Sérénité à 58 ans pour un implant dentaire", "À 58 ans, monter en gamme avant un implant, ça vaut le coup ?"]
    chunks: [garanties, formule, optique, cotisations]
    answered_by: [garanties, formule, cotisations]
    answer: |
      ⟦Mettons les chiffres côte à côte.⟧

      À votre âge, la cotisation passerait de 89,50 € à 128 € par mois, soit 38,50 € de plus, ou **⟪462 €¦426 €¦arithmetic⟫ sur un an** [4]. En face, le forfait implant doublerait, de 350 € à 700 € par an [1]. Pour ce seul soin, une année de supplément vous coûterait donc davantage que le gain obtenu.

      ⟦Deux points de calendrier méritent votre attention :⟧

      - La nouvelle formule démarre le 1er du mois suivant votre demande, mais il faut attendre ⟪trois¦six¦number⟫ mois pour profiter du plafond dentaire relevé [2].
      - Vous ne pourriez redescendre qu'à un 1er janvier, en l'ayant demandé avant le 31 octobre [2].

      Sérénité améliore aussi d'autres postes : les spécialistes sont couverts à 220 % de la base et la chambre individuelle à ⟪80 €¦45 €¦cell⟫ la nuit [1].

      ⟦Tout dépend donc de vos autres besoins. Avez-vous d'autres soins en vue ?⟧
